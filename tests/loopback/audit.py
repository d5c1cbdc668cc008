"""Holds the database to what people pressed and were shown."""

from collections import Counter

from cavegame.games.registry import KITS
from cavegame.records import proof
from cavegame.rules.prompts import Pick
from cavegame.store.games import Games
from cavegame.tables.formats import read_log, read_snapshot
from cavegame.tables.game import Game
from cavegame.tables.history import record_of
from cavegame.tables.snapshot import Stage
from cavegame_cogs.components import ALT_LIMIT
from cavegame_cogs.screens.text import clip, plain
from tests.databases import opened
from tests.loopback.server import TOKEN


async def stored(database, id):
    """A game and its log."""
    async with opened(database) as store:
        row = await Games(store).load(id)
        return Game(read_snapshot(row.snapshot, row.format), KITS, 0), read_log(
            await Games(store).history(id)
        )


async def audit(evening, *bots):
    """For an evening whose games have all been played out, with no time running out."""
    secrets = [TOKEN, *evening.tokens]
    for id in evening.boards:
        game, log = await stored(bots[0].database, id)
        assert game.table.stage is Stage.OVER
        assert game.rules.outcome(game.state) == game.table.ending
        _check_moves(evening, game, log)
        _check_boards(evening, game, log)
        assert proof.faults(record_of(game, log)) == []
        secrets.append(game.table.seed)
    assert evening.confirmed
    assert not evening.asked_again
    assert not evening.discord.malformed
    for party in evening.parties:
        assert all("Rematch" in board.labels for board in party.boards), "a dead board has live buttons"
    for bot in bots:
        assert "Traceback" not in bot.output, bot.output
        assert not [secret for secret in secrets if secret in bot.output]


def _check_moves(evening, game, log):
    id, moves = game.table.id, [entry for entry in log if entry.prompt is not None]
    assert set(Counter(move.prompt for move in moves).values()) == {1}, "a move was doubled"
    made = {move.prompt: move.action for move in moves}
    for prompt in (prompt for of, prompt in evening.confirmed if of == id):
        assert prompt in made, "a confirmed move was lost"
        if isinstance(made[prompt], Pick):
            assert made[prompt].key in evening.pressed[id, prompt], "a confirmed hand was changed"


def _states(game, log):
    """Every state of the game, from playing its logged moves again."""
    rules = game.rules
    opening = next(entry for entry in log if bytes(entry.state) != b"null")
    state = rules.load(bytes(opening.state), opening.state_format)
    state = rules.dress(state, {side: banner.name for side, banner in game.table.banners.items()}, {})
    yield state
    for move in (entry for entry in log if entry.prompt is not None):
        # The move that ends a game may open a vote, which is then never a prompt.
        votes = {prompt.id: prompt for prompt in rules.votes(state)}
        if move.prompt in votes and rules.outcome(state):
            state, events = rules.judge_late(state, votes[move.prompt], move.action)
        else:
            state, events = rules.apply(state, move.seat, move.prompt, move.action)
        assert tuple(events) == move.events
        yield state
    assert rules.save(state) == rules.save(game.state), "the moves do not lead to the last board"


def _check_boards(evening, game, log):
    narrator, true = game.kit.narrator, []
    for view in (game.rules.view(state, None) for state in _states(game, log)):
        alt = clip(game.kit.artist.board(view, game.names()).alt, ALT_LIMIT)
        true.append((alt, [plain(line) for line in narrator.status(view, game.people())]))
    assert evening.boards[game.table.id]
    for text, shown in evening.boards[game.table.id]:
        assert any(
            alt == shown and ("🏁" in text or all(line in text for line in status)) for alt, status in true
        ), "the board showed something that was then played again"
