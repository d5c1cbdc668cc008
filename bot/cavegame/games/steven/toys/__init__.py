"""Laying a battle with no file."""
