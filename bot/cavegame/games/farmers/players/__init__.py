"""The computer players of Farmers and Hunter-Gatherers, and its order panel."""
