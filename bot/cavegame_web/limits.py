"""All that the touch table limits. docs/table.md states each."""

MOST_CLASSES = 20
MOST_VISITORS = 250
"""In one room."""
MOST_OPEN_GAMES = 40
"""In one room."""
MOST_CONNECTIONS = 400
MOST_TABS = 6
"""The connections of one browser, or of one person's links."""
LONGEST_MESSAGE = 128 * 1024
"""In bytes."""
LONGEST_READ = 4 * LONGEST_MESSAGE
"""A longer message is not read at all, and its connection is closed."""
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 100
GUESSES_AT_ONCE, SECONDS_A_GUESS = 10, 30
"""Wrong room codes from one address."""
ALL_GUESSES_AT_ONCE = 300
"""From all addresses together, and then one a second."""
PATIENCE = 10
"""The seconds that a browser has to say who it is, or to take a page."""
