from cavegame.tables import clocks, drafts
from tests.tables.table import ANN, Table


def test_a_farmers_draft_that_was_never_sent_is_played_at_the_deadline():
    table = Table("festival")
    table.move(ANN)
    [prompt] = table.game.awaited()
    for stance in table.game.kit.planner.stances(table.game.view(0), 0):
        table.do(ANN, drafts.take_stance, prompt.id, stance.key)
    draft = table.game.table.seats[0].draft
    assert len(draft.plans) > 1
    table.now = 5 * clocks.MINUTE
    table.change(clocks.tick)
    assert [entry.action for entry in table.log if entry.prompt == prompt.id] == [draft.plan]
    assert "they had drafted were played" in table.story[-1]
