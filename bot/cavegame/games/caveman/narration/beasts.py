"""What beasts do, in words."""

from cavegame.games.caveman.narration.grunts import vary
from cavegame.games.caveman.narration.names import herd_name, opening, who
from cavegame.games.caveman.rules.facts import beasts
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Mood

_GRAZING = (
    "{} chews.",
    "{} thinks about grass.",
    "{} has forgotten what it was doing.",
    "{} finds a nice fern.",
)


def words(field: Field, fact: beasts.BeastFact) -> str:
    first = field.beast(fact.beasts[0])
    name = opening(herd_name(field, fact.beasts))
    cry = first.species.cry
    match fact:
        case beasts.Grazed(threatened=True):
            return f"{name} looks up, sees nothing of importance, and grazes on."
        case beasts.Grazed(variety=variety):
            return vary(_GRAZING, variety).format(name)
        case beasts.Ambled(moved=False):
            return f"{name} tries to amble, and finds no room."
        case beasts.Ambled(nearest=nearest, closer=True):
            return f"{name} ambles towards {who(field, nearest)}, where the grass looks greener."
        case beasts.Ambled(nearest=nearest):
            return f"{name} ambles away from {who(field, nearest)}."
        case beasts.Bolted():
            return f"{name} remembers an appointment, and flees."
        case beasts.WentFor(prey=prey, reached=True):
            return f"{name} charges {who(field, prey)}. {cry}!"
        case beasts.WentFor(prey=prey, mood=Mood.STALKING):
            return f"{name} stalks {who(field, prey)}. {cry}!"
        case beasts.WentFor(prey=prey):
            return f"{name} thunders towards {who(field, prey)}. {cry}!"
        case beasts.Stampeded(mood=Mood.CHARGING):
            return f"{name} stampedes at the trouble. {cry}!"
        case beasts.Stampeded():
            return f"{name} stampedes in a panic. {cry}!"
        case beasts.RoundedOn(victim=victim):
            return f"{name} rounds on {who(field, victim)}."
    raise TypeError(fact)
