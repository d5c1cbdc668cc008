"""The test Discord refuses what the real one would, whether by our rules or by simcord's own."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from discord import Permissions
from simcord import interactions
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType

from tests.discord_rules.rules import OLD_EDITS_AN_HOUR, Rules

V2, NOBODY = 1 << 15, {"allowed_mentions": {"parse": []}}
PICTURE = [{"type": 12, "items": [{"media": {"url": "attachment://a.jpg"}, "description": "A board"}]}]


def text(words):
    return {"flags": V2, "components": [{"type": 10, "content": words}]}


class Place:
    def __init__(self):
        self.backend = backend = Backend()
        self.rules, self.guild = Rules(backend), backend.create_guild("A cave").id
        self.channel, self.ann = backend.create_channel(self.guild, "cave").id, backend.make_user("Ann").id
        backend.add_member(self.guild, self.ann)

    def post(self, body, files=()):
        return self.rules.answer("POST", f"/channels/{self.channel}/messages", json=body, files=list(files))

    def edit(self, message, body):
        return self.rules.answer("PATCH", f"/channels/{self.channel}/messages/{message['id']}", json=body)

    def press(self, message, callback):
        """Answers a press with that callback, and gives the path of its original."""
        record, _ = interactions.base_payload(
            self.backend, type=3, channel_id=self.channel, guild_id=self.guild, user_id=self.ann, data={}
        )
        record.source_message_id = int(message["id"])
        self.rules.answer(
            "POST", f"/interactions/{record.id}/{record.token}/callback", json={"type": callback}
        )
        return f"/webhooks/{self.backend.application_id}/{record.token}/messages/@original"


@pytest.fixture
def place():
    return Place()


def refusal(request, *arguments):
    with pytest.raises(BackendError) as refused:
        request(*arguments)
    return refused.value.status, refused.value.code


def test_an_edit_keeps_a_file_only_by_its_id_and_name(place):
    file = SimpleNamespace(filename="a.jpg", description=None, fp=BytesIO(b"picture"))
    board = place.post({"flags": V2, "components": PICTURE}, [file])
    assert board["attachments"] == []
    kept = {"id": board["components"][0]["items"][0]["media"]["attachment_id"]}
    assert refusal(place.edit, board, {"components": PICTURE}) == (400, 50035)
    assert refusal(place.edit, board, {"components": PICTURE, "attachments": [kept]}) == (400, 50035)
    place.edit(board, {"components": PICTURE, "attachments": [kept | {"filename": "a.jpg"}]})


def test_edits_to_messages_over_an_hour_old_run_out(place):
    board = place.post(text("Ug"))
    for age in (0, 3601):
        place.backend.advance_clock(age)
        for _ in range(OLD_EDITS_AN_HOUR):
            place.edit(board, text("Og"))
    assert refusal(place.edit, board, text("Og")) == (429, 30046)


@pytest.mark.parametrize(("callback", "is_the_pressed_message"), [(5, False), (6, True), (7, True)])
def test_a_token_reaches_its_original_for_fifteen_minutes(place, callback, is_the_pressed_message):
    board = place.post(text("Ug"))
    original = place.press(board, callback)
    place.backend.advance_clock(899)
    assert (place.rules.answer("GET", original)["id"] == board["id"]) == is_the_pressed_message
    place.backend.advance_clock(1)
    assert refusal(place.rules.answer, "GET", original) == (404, 10015)


def test_a_plain_message_becomes_v2_only_by_clearing_its_content_and_never_goes_back(place):
    ping = place.post({"content": "Your move"})
    assert refusal(place.edit, ping, text("Ug")) == (400, 50035)
    assert place.edit(ping, text("Ug") | {"content": None})["flags"] & V2
    assert refusal(place.edit, ping, {"content": "Ug", "components": [], "flags": 0}) == (400, 50035)


def test_an_edit_rebuilds_the_mentions_from_what_it_allows(place):
    call = text(f"<@{place.ann}>")
    board = place.post(call | {"allowed_mentions": {"users": [str(place.ann)]}})
    assert board["mentions"]
    assert not place.edit(board, call | NOBODY)["mentions"]
    assert place.edit(board, dict(call))["mentions"]


def test_a_private_thread_is_hidden_from_a_bot_that_is_not_in_it(place):
    no_key = Overwrite(place.guild, OverwriteType.ROLE, deny=Permissions.manage_threads.flag)
    place.backend.set_overwrite(place.channel, no_key)
    thread = place.backend.create_thread(place.channel, "plot", place.ann, type=ChannelType.PRIVATE_THREAD)
    place.channel = thread.id
    assert refusal(place.post, text("Ug")) == (403, 50001)
    assert refusal(place.rules.answer, "GET", f"/channels/{thread.id}") == (403, 50001)
