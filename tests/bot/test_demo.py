"""The demo, played in a real browser."""

import os
from difflib import get_close_matches

import pytest

from cavegame.games.caveman.rules.names import names_for
from cavegame.games.caveman.rules.pieces import Role
from cavegame_cli.demo import _MEMBERS
from tests.bot.browser import CHROMIUM, PHONE, Player, demo, page_at


@pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="there is no Chromium on the PATH")
def test_a_clan_war_is_played_on_a_phone_by_green_buttons_and_hands(sweep):
    """To its end in a sweep, and otherwise until play has gone on after a secret pick."""
    assert CHROMIUM, "CI must have Chromium"
    with demo() as address, page_at(address, PHONE) as page:
        assert address.startswith("http://127.0.0.1:")
        player = Player(page)
        player.press(player.named("A clan war"))
        picked = False
        for _ in range(300):
            offered = player.hands().count()
            if player.named("Rematch").count() or (picked and not offered and not sweep):
                break
            picked |= bool(offered)
            player.press(player.next_press())

        assert picked
        assert player.named("Rematch").count() == 1 if sweep else player.next_press().count() == 1
        board = page.locator("#channel-message-list img[alt*='Quarrel' i]").last
        board.scroll_into_view_if_needed()
        page.wait_for_function("picture => picture.naturalWidth > 1000", arg=board.element_handle())


def test_no_member_of_the_demo_has_a_name_like_a_figures():
    figures = {name.lower() for role in Role for name in names_for(role)}
    assert [member for member in _MEMBERS if get_close_matches(member.lower(), figures, cutoff=0.75)] == []
