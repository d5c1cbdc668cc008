"""What people see, as plain values made from a game. Nothing here talks to Discord."""
