"""The rules of each game, as pure functions: no I/O, clock or randomness but the seeded dice."""
