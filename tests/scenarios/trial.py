"""Writing a document as TOML, and putting a scenario through a game."""

import json

from cavegame.kit import COMPUTER
from cavegame.players.planner import whim
from cavegame.render.scene import ALT_LIMIT, Focus
from cavegame.rules.prompts import UMPIRE
from cavegame.simulate import Match

MOST_STEPS = 20_000


def toml(document):
    return "".join(f"{json.dumps(key)} = {_inline(value)}\n" for key, value in document.items()).encode()


def _inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {_inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def play_and_draw(playable, player=COMPUTER, house_rules=None):
    """Draws the first ready plan and the last board, and fails unless the game ends."""
    kit, match = playable.kit, Match(playable, [player], house_rules or {})
    state, _ = match.opening("trial")
    names = ["Somebody"] * len(match.seats)

    def draw(view, focus=None):
        scene = kit.artist.board(view, names, focus)
        assert 0 < len(scene.alt) <= ALT_LIMIT
        assert len(scene.draw().resize((32, 32)).getcolors(1024)) > 16
        assert kit.narrator.status(view)
        assert kit.narrator.in_words(view)

    seat = kit.rules.prompts(state)[0].seat
    view = kit.rules.view(state, seat)
    draw(view, kit.planner and Focus(seat, kit.planner.plan(view, seat)))
    for _ in range(MOST_STEPS):
        if kit.rules.outcome(state):
            assert kit.rules.load(kit.rules.save(state)) == state
            return draw(kit.rules.view(state, None))
        prompt = next(prompt for prompt in kit.rules.prompts(state) if prompt.waiting)
        action = prompt.default
        if prompt.seat != UMPIRE:
            action = kit.players[player](kit.rules.view(state, prompt.seat), prompt, whim("trial", prompt.id))
        state, _ = kit.rules.apply(state, prompt.seat, prompt.id, action)
    raise AssertionError("the game did not end")
