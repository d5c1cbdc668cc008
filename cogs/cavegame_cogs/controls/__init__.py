"""What each button, menu and form does. They are the same for every ruleset."""
