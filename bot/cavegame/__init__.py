"""Everything but Discord: rules, computer players, pictures, storage and the running of games."""
