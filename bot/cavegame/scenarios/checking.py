"""Finding every mistake in a scenario that can be told apart from the others."""

import sys
from operator import itemgetter

from cavegame.kit import Kits
from cavegame.narration.words import nearest
from cavegame.rules.values import Document
from cavegame.scenarios import catalogue
from cavegame.scenarios.catalogue import Playable
from cavegame.scenarios.coerce import MISSING, choose, fit
from cavegame.scenarios.key_paths import Mistake, Mistakes, Unreadable, steps
from cavegame.scenarios.syntax import TidyLine, line_finder

MOST_MISTAKES = 10


def checked(
    kits: Kits, name: str, document: Document, remarks: list[str], strict: bool, *, complete: bool
) -> Playable:
    """The scenario, or else `Mistakes`, which may be none if lines were left out and it is not `complete`.

    The rules are not asked then, as they might object to what those lines would have put right.
    """
    if "game" not in document:
        missing = Mistake(("game",), f'this key is missing. Begin with game = "…". {nearest("", kits)}')
        raise Mistakes([missing] if complete else [])
    try:
        game = choose(document["game"], kits, ("game",), remarks)
    except Mistake as mistake:
        raise Mistakes([mistake]) from mistake
    document, kind = document | {"game": game}, kits[game].rules.scenario_type
    fitting = fit(document, kind, remarks)
    if not complete:
        raise Mistakes([each for each in fitting.mistakes if each.sentence != MISSING])
    if not fitting.mistakes:
        return catalogue.check(kits, name, fitting.document, strict=strict)
    if not fitting.whole:
        raise Mistakes(fitting.mistakes)
    # What the rules object to with either set of stand-ins is the file's fault, and not a stand-in's.
    low, high = (_objections(kits, each.document, strict) for each in (fitting, fit(document, kind, [], -1)))
    told = [steps(each.path) for each in fitting.mistakes]
    more = [
        low[key] for key in low if key in high and not any(at.startswith(steps(low[key].path)) for at in told)
    ]
    raise Mistakes(fitting.mistakes + more)


def _objections(kits: Kits, document: Document, strict: bool) -> dict[str, Mistake]:
    try:
        catalogue.check(kits, "", document, strict=strict)
    except Mistakes as mistakes:
        return {str(each): each for each in mistakes.found}
    return {}


def listing(slips: list[Unreadable], found: list[Mistake], lines: list[TidyLine]) -> str:
    """The mistakes, one to a line, in the file's order. Those that have no line come last."""
    told, line_of = [(slip.line, str(slip)) for slip in slips], line_finder(lines)
    for mistake in found[: max(0, MOST_MISTAKES - len(slips))]:
        line = line_of(mistake.path)
        told.append((line, f"Line {line}, {mistake}") if line else (sys.maxsize, str(mistake)))
    listed = [sentence for _, sentence in sorted(told, key=itemgetter(0))[:MOST_MISTAKES]]
    if len(slips) + len(found) > MOST_MISTAKES:
        listed.append(f"The file has more than {MOST_MISTAKES} mistakes. Mend these, and check it again.")
    return "\n".join(listed)
