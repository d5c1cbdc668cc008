"""What games share of being played with a finger."""
