"""The order panel's planner and the computer players for Steven's Rules."""
