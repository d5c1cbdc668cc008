"""The talk rule of the caveman game: what may be said, and what there is to say."""
