"""Farmers and Hunter-Gatherers, from the 2023 Festival of Neolithic Ideas at Stonehenge."""
