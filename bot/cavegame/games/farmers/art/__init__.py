"""Farmers and Hunter-Gatherers in pictures: ropes on grass, green against yellow."""
