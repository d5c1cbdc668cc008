"""The caveman game as loose pieces, which are moved with a finger."""
