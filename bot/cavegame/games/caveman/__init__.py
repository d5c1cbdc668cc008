"""The caveman game, and rock-paper-scissors on its own."""
