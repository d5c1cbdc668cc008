"""The words for this game's facts: its story, questions, refusals and tips.

Every sentence is kept to words that a seven-year-old can read.
"""
