import pytest

from cavegame.tables import clocks, play, words
from cavegame.tables.facts import TimeRanOut


def run_out(game):
    """What is said when the clocks run out."""
    play.play_on(game)
    clocks.wind(game)
    game.now += clocks.DAY
    game.table.unattended = 0
    clocks.tick(game)
    return words.say(game, next(e.fact for e in reversed(game.table.story) if isinstance(e.fact, TimeRanOut)))


@pytest.mark.parametrize(
    ("scenario", "said"),
    [
        ("festival", ["Their pieces were placed by lot.", "Their pieces took no step."]),
        ("quick-battle", ["The men did what their plan said."]),
        ("quarrel", ["The plan was played as it stood."]),
    ],
)
async def test_a_time_out_is_told_in_the_games_own_words(room, scenario, said):
    await room.open(scenario)
    game = (await room.service._repository.load(room.id)).game
    for sentence in said:
        assert run_out(game).endswith(sentence)
