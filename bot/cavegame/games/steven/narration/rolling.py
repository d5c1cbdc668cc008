"""One short sentence before each roll: what it is for, and what is needed."""

from cavegame.games.steven.narration.names import about, names
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.fighting import dice_for
from cavegame.games.steven.rules.shooting import SHOOT, needed
from cavegame.rules.prompts import Prompt

_NEEDS = {
    frozenset({5}): "a 5 or a 6",
    frozenset({6}): "a 6",
    frozenset({5, 6}): "a 6, or a 5 with a clear shot,",
}


def question(table: Battlefield, prompt: Prompt) -> str:
    everyone = table.by_ids(prompt.figures)
    men = [man for man in everyone if man.side == everyone[0].side]
    foes = everyone[len(men) :]
    if prompt.kind == SHOOT:
        return _volley(table, men, foes[0])
    if dice_for(men, foes) == 2:
        sentence = "Roll two dice for {who}: your best must beat {foes}!"
    else:
        sentence = "Roll for {who}: you need a bigger number than {foes}!"
    return sentence.format(who=names(table, men), foes=names(table, foes))


def _volley(table: Battlefield, men: list[Man], target: Man) -> str:
    need = _NEEDS[frozenset(needed(table, man, target) or 6 for man in men)]
    one, several = "{who} needs {need} to hit {target}!", "{who} need {need} to hit {target}!"
    return about(table, men, one, several, need=need, target=table.name(target))
