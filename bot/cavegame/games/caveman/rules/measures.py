"""The distances, in inches, for a hand of the usual size."""

FINGER = 3
"""The little finger: climbing, and crossing rough ground."""
WALK = 6
"""Thumb to forefinger: walking men and slow beasts."""
SPAN = 8
"""The hand span: running men, dogs, active beasts, and thrown rocks and spears."""
ELBOW = 18
"""Elbow to fingertips: really fast beasts, the bow and totems."""
