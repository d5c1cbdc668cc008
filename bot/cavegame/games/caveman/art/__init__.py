"""The caveman game as a cave painting."""
