"""The computer players of Farmers and Hunter-Gatherers, and the planner behind its order panel."""
