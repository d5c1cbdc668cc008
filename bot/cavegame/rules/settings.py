"""House rules as the rules get them. The lobby's menus for them are in `narration.switches`."""

from collections.abc import Mapping

ON, OFF = "on", "off"

Settings = Mapping[str, str]
"""A value for each house rule, by key."""
