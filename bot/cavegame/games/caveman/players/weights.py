"""What a plan cares about. The ready plan, the stances and the computer's levels differ only in this."""

from cavegame.rules.values import Value


class Weights(Value, frozen=True, kw_only=True):
    """Each weight is in lugs bowled over. The defaults are a hunt's ready plan, and were set by self-play."""

    zeal: float = 0.35
    """For starting or joining a bout, whatever its odds."""
    aim: float = 1.0
    """For a throw, by its odds."""
    caution: float = 0.4
    """Against a spot, by the harm that the enemy can do there."""
    wariness: float = 0.0
    """Inches added to the enemy's reach, in case he uses haste."""
    pull: float = 0.02
    """For each inch nearer to the enemy, until he is in range. Below zero, for each inch further off."""
    ground: float = 0.25
    """For standing where the objective counts him."""
    care: float = 0.6
    """For standing by a wounded friend who would be abandoned."""
    spite: float = 0.0
    """For standing over a wounded enemy, who then is."""
    press: float = 0.0
    """For standing so near an enemy that he will be abandoned if he falls."""
    huddle: float = 0.0
    """For standing so near a friend that neither will."""
    healing: float = 0.5
    """For a poultice."""
    dancing: float = 0.25
    """For a dance, when the clan is short of totems."""
    glory: float = 1.5
    """For a hero's bout with a hero, once he has nothing to throw."""
    haste: bool = False
    mob: bool = False
    """Whether to close with a beast."""
    rooted: bool = False
    """Whether the fighters move only to stand by the wounded."""
