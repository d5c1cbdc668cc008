"""Laying a table with no file: from a seed, or a change at a time."""
