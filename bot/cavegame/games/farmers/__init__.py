"""Farmers and Hunter-Gatherers."""
