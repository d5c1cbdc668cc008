"""What the caveman rules report. Pieces are named by their ids, and clans by their sides.

A fact's `variety` is a number by which a narrator can choose among several ways to say it.
"""

from cavegame.rules.facts import Fact
from cavegame.rules.values import Value


class CavemanFact(Fact, Value, frozen=True, omit_defaults=True, tag="caveman.{}".format):
    pass
