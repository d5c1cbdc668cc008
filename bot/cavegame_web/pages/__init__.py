"""Each page, with the actions that its controls ask for. Every module here is imported at start-up."""
