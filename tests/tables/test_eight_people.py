import pytest

from cavegame.games.caveman.narration.owners import BADGES, badges
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.tables import lobby
from cavegame.tables.actor import Actor
from cavegame.tables.snapshot import Person
from tests.tables.table import ANN, Table

FRIENDS = [Actor(Person(920_000 + at, f"Friend {at}")) for at in range(7)]


@pytest.mark.parametrize("scenario", catalogue.names("caveman"))
def test_eight_people_who_join_each_have_a_figure_and_a_mark_of_their_own(scenario):
    table = Table(scenario, *FRIENDS, start=False)
    field = lobby.preview(table.game)[0].field
    assert all(field.orderable(seat) for seat in range(8))
    for clan in range(len(field.clans)):
        assert len({BADGES[badges(field)[seat]] for seat in field.seats(clan)}) == len(field.seats(clan))


@pytest.mark.parametrize("scenario", ["first-hunt", "clan-war"])
def test_each_of_eight_people_is_asked_for_orders_in_the_first_round(scenario):
    table, asked = Table(scenario, *FRIENDS, pace="none"), set()
    while table.game.round == 1:
        asked |= {prompt.seat for prompt in table.game.awaited() if prompt.form is Form.ORDERS}
        table.move(ANN, *FRIENDS)
    assert asked == set(range(8))
