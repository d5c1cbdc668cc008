"""A game in play, for whoever looks at it. These pages know no game's rules."""
