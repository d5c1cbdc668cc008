"""The order panel's planner and the computer players for the caveman game."""
