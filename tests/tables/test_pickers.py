"""The picker speaks in its game's own words, and of what happened last."""

from cavegame.games.caveman.rules import shamans
from cavegame.narration.options import Option, Question
from cavegame.rules.prompts import Form
from cavegame.tables import drafts, play
from cavegame.tables.person_view import Asked, PanelView, PickerView
from cavegame_cogs.screens.picker import picker_screen


def words(room, picker):
    return "\n".join(part for part in picker_screen(room.table, picker, None).parts if isinstance(part, str))


async def test_a_totem_that_cancels_a_hand_is_told_in_place_of_the_loss(room, monkeypatch):
    monkeypatch.setattr(shamans, "ELBOW", 100)
    await room.open("clan-war", room.bob)
    await room.do(room.ann, play.set_standing_order, "cancel", "always")
    await room.do(room.ann, play.set_standing_order, "rethrow", "never")
    while not room.table.fighters:
        for actor, stance in ((room.ann, "hold"), (room.bob, "charge")):
            if isinstance(panel := room.wall.views.of(actor.id).screen, PanelView):
                await room.do(actor, drafts.take_stance, panel.prompt, stance)
        await room.step(room.ann, room.bob)
    hers = room.wall.views.of(room.ann.id).picker.asked[0]
    [his] = [each for each in room.wall.views.of(room.bob.id).picker.asked if each.topic == hers.topic]
    await room.do(room.ann, play.pick, hers.prompt, "rock")
    await room.do(room.bob, play.pick, his.prompt, "paper")
    said = words(room, room.wall.views.of(room.ann.id).picker)
    assert "never lost that throw" in said
    assert "✊" not in said
    assert "Ann, fight!" in said
    assert "Nobody sees your hand" in said


async def test_a_choice_in_stevens_rules_is_no_secret_hand(room):
    await room.open("quick-battle")
    question = Question("Which of your two men falls?", (Option("1", "One"), Option("2", "Two")))
    said = words(room, PickerView(0, (Asked(1, Form.CHOICE, 1, question, "1", None, None),)))
    assert "Ann, you decide!" in said
    assert "hand" not in said
