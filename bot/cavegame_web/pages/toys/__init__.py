"""Setting up the toys by hand. It is a lobby's table that is laid, so every change is stored."""
