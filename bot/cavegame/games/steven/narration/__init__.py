"""The words for this game's facts: its story, questions, refusals and tips."""
