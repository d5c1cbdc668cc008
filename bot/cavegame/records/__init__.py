"""What is left of a game afterwards: its record, the proof of its dice, its honours and its replay."""
