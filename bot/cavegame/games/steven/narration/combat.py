"""Shots and fights, with the dice that decided them."""

from cavegame.games.steven.narration.names import about, names, who_fights
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.facts import Fought, ShotAt, ShotFault, ShotLost
from cavegame.games.steven.rules.fighting import count_as_one
from cavegame.narration.words import listed

_NO_SHOT = {
    None: "{target} is down, so {who} need not shoot at him.",
    ShotFault.SHOOTER_FIGHTING: "{who} can't shoot from inside a fight.",
    ShotFault.TARGET_FIGHTING: "A friend is fighting {target}, so {who} can't shoot at him.",
    ShotFault.OUT_OF_RANGE: "{target} is too far away, so {who} can't shoot at him.",
    ShotFault.SHELTERED: "{target} is behind something, so {who} can't shoot at him.",
}


def shots(table: Battlefield, fact: ShotAt) -> str:
    target, faces = table.name(table.men[fact.target]), [shot.face for shot in fact.shots]
    rolled = about(
        table,
        table.by_ids(shot.man for shot in fact.shots),
        "{who} shoots at {target} and rolls {faces}.",
        "{who} shoot at {target} and roll {faces}.",
        target=target,
        faces=listed(faces),
    )
    if fact.hit:
        return f"{rolled} A {faces[-1]} hits! {target} falls."
    return f"{rolled} Missed! {_what_it_takes(table, fact)}"


def shot_lost(table: Battlefield, fact: ShotLost) -> str:
    who, target = names(table, table.by_ids(fact.men)), table.name(table.men[fact.target])
    return _NO_SHOT[fact.why].format(who=who, target=target)


def shots_caption(table: Battlefield, fact: ShotAt) -> str:
    target = table.name(table.men[fact.target])
    return f"{target} falls" if fact.hit else f"{target} is safe"


def fight(table: Battlefield, fact: Fought) -> str:
    many, one = table.by_ids(fact.many), table.men[fact.one]
    sentences = [who_fights(table, many, [one])]
    if fact.left_out:
        sentences.append("There is no room for more.")
    if count_as_one(many, [one]):
        sentences.append("Two men on foot count as one rider.")
    for men, dice in ((many, fact.many_dice), ([one], fact.one_dice)):
        if dice:
            sentences.append(
                about(table, men, "{who} rolls {dice}.", "{who} roll {dice}.", dice=listed(dice))
            )
        if len(dice) == 2:
            sentences.append(
                about(table, men, "He keeps the {best}.", "They keep the {best}.", best=max(dice))
            )
    return " ".join([*sentences, _result(table, fact)])


def fight_caption(fact: Fought) -> str:
    if not fact.one_dice:
        return "Two riders win"
    low, high = _kept(fact)
    return f"{high} beats {low}" if fact.losers else f"{high} and {low}: a draw"


def _what_it_takes(table: Battlefield, fact: ShotAt) -> str:
    if all(shot.needed == 5 for shot in fact.shots):
        return "It takes a 5 or a 6."
    if table.house_rules.easy_shots and any(shot.face == 5 for shot in fact.shots):
        return "He is hiding, so it takes a 6."
    return "It takes a 6."


def _result(table: Battlefield, fact: Fought) -> str:
    losers = table.by_ids(fact.losers)
    if not fact.one_dice:
        return f"Two riders always beat one man on foot, so {table.name(losers[0])} falls."
    low, high = _kept(fact)
    if not losers:
        return f"{high} and {low} is a draw. Clang! No one falls."
    if fact.pick_one:
        return f"{high} beats {low}, so one of the two must fall."
    one, both = "{high} beats {low}, so {who} falls.", "{high} beats {low}, so {who} both fall."
    return about(table, losers, one, both, high=high, low=low)


def _kept(fact: Fought) -> list[int]:
    """Each side's best die, the lower first."""
    return sorted((max(fact.many_dice), max(fact.one_dice)))
