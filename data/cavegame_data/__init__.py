"""Scenarios, the bestiary, the rulebook and the font."""
