"""Farmers and Hunter-Gatherers, played with a finger."""
