"""Scenario files: finding them, reading them and checking them."""
