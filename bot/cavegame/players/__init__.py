"""Planners and computer opponents. They are given views, never a state."""
