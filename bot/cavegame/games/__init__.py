"""One folder for each game. `registry` lists them, and no game imports another."""
