"""Making Discord's messages match a stored game.

Each run compares what should be shown with a record of what was, and sends only the difference. So
running it again after a crash, a deletion or an error repairs whatever is amiss.
"""
