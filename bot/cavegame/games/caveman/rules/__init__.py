"""The caveman game, after Howard Whitehouse."""
