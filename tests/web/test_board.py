"""Gestures and animation, on the page's board alone."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from cavegame.touch.beats import Dice, Face, Fly, Hands, Tumble, Walk
from cavegame.touch.layout import Handle, Spot, Sprite
from cavegame_web.page import Moment
from tests.web.bare_board import FOE, MAN, OG, THROW, UG, BareBoard, board
from tests.web.browser import PHONE, launch

WALK = Moment("walk", "Ug walks.", (Walk(UG.id, (20, 10)),))
ROLL = Moment("roll", "A six!", (Dice((Face("art/six", "6"),)),))
WALKED = (replace(UG, at=(20, 10)), OG, FOE)
PICKED, SENT = ("pick", UG.id), ("give", UG.id, (16, 14))


@pytest.fixture(scope="module")
def opened():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield BareBoard(browser.new_page(viewport=PHONE, has_touch=True))
        browser.close()


@pytest.fixture
def bare(opened):
    opened.start()
    yield opened
    assert opened.errors == []


def test_a_figure_is_tapped_within_a_fingers_width_and_then_a_place(bare):
    bare.tap((12.5, 10))
    assert (bare.count(".reach"), bare.text(".odds")) == (1, THROW.odds)
    bare.tap((16, 14))
    assert bare.sent == [PICKED, SENT]
    assert bare.count(".reach") == 0


def test_a_tap_tells_of_a_piece_in_plain_text_or_of_what_is_done_to_a_target(bare):
    bare.tap(FOE.at)
    assert (bare.text(".board-note"), bare.sent) == (FOE.label, [])
    bare.tap(UG.at)
    bare.tap(FOE.at)
    assert (bare.text(".board-note"), bare.sent) == (THROW.words, [PICKED, ("give", UG.id, FOE.id)])


def test_a_tap_on_a_friend_picks_him_instead_and_another_puts_him_down(bare):
    for piece in (UG, OG, OG):
        bare.tap(piece.at)
    assert bare.sent == [PICKED, ("pick", OG.id), ("pick", None)]


def test_a_figure_held_by_the_head_goes_where_his_feet_are_dropped(bare):
    bare.drag((10, 8), (16, 12))
    assert bare.sent == [PICKED, SENT]


def test_a_new_page_in_mid_drag_loses_neither_the_figure_nor_its_moments(bare):
    bare.carry(bare.point(UG.at), bare.point((10, 16)))
    bare.show(board(moments=(ROLL,)))
    bare.wait(3000)
    assert "rotate(90)" in bare.page.get_attribute(".measure", "transform")
    bare.touch("End")
    assert bare.sent == [PICKED, ("give", UG.id, (10, 16))]
    assert bare.count(".board-stage img") == 1


def test_a_quick_drop_waits_for_the_targets_that_picking_brings(bare):
    bare.show(board(handles=(Handle(piece=UG.id),)))
    bare.page.evaluate("slow = true")
    bare.drag(UG.at, FOE.at)
    assert bare.sent == [PICKED]
    bare.show(board())
    bare.page.evaluate("slow = false; answers[0]()")
    assert bare.sent == [PICKED, ("give", UG.id, FOE.id)]


def test_a_drag_that_is_cancelled_or_brought_back_gives_no_order(bare):
    bare.carry(bare.point(UG.at), bare.point((16, 14)))
    bare.touch("Cancel")
    bare.carry(bare.point(UG.at), bare.point((16, 14)))
    bare.touch("Move", bare.point(UG.at))
    bare.touch("End")
    assert (bare.sent, bare.count(".carried")) == ([PICKED], 0)


def test_anywhere_in_a_square_means_its_middle(bare):
    bare.show(board(handles=(Handle(piece=UG.id, spots=(Spot((12, 10, 8, 8), "B2"),)),)))
    bare.drag(UG.at, (19, 17))
    assert bare.sent == [PICKED, SENT]


def test_a_toy_comes_from_the_tray_by_a_drag_or_by_two_taps(bare):
    bare.show(board(tray=(replace(UG, id=-1, label="Tree"),)))
    tree = bare.page.get_by_role("button", name="Tree").bounding_box()
    middle = tree["x"] + 30, tree["y"] + 30
    bare.page.touchscreen.tap(*middle)
    bare.tap(OG.at)
    bare.carry(middle, bare.point((8, 30)))
    bare.touch("End")
    assert bare.sent == [("give", -1, OG.at), ("give", -1, (8, 30))]


def test_by_keyboard_a_toy_from_the_tray_starts_in_the_middle(bare):
    bare.show(board(tray=(replace(FOE, id=9),)))
    bare.page.locator(".board-tray button").focus()
    bare.keys("Enter", "ArrowUp", "Enter")
    assert bare.sent == [("give", 9, (24, 17))]


def test_scrolling_the_tray_leaves_no_toy_in_hand(bare):
    bare.show(board(tray=tuple(replace(FOE, id=id) for id in range(9, 20))))
    spare = bare.page.locator(".board-tray button").nth(3).bounding_box()
    bare.carry((spare["x"] + 9, spare["y"] + 9), (9, spare["y"] + 9))
    bare.touch("End")
    assert bare.page.locator(".board-tray").evaluate("tray => tray.scrollLeft") > 0
    assert bare.count("[aria-pressed=true]") == 0


def test_a_drag_is_kept_from_the_browser_whose_fling_would_swallow_the_next_tap(bare):
    bare.show(board(tray=(replace(FOE, id=9),)))
    bare.page.evaluate("addEventListener('touchmove', event => { window.kept = event.defaultPrevented })")
    spare = bare.page.locator(".board-tray button").bounding_box()
    for start in (bare.point(UG.at), (spare["x"] + 9, spare["y"] + 9)):
        bare.page.evaluate("window.kept = false")
        bare.carry(start, bare.point((16, 14)))
        bare.touch("End")
        assert bare.page.evaluate("kept")


def test_a_pinch_zooms_about_the_fingers_and_moves_no_figure(bare):
    (x, y), tag = bare.point(UG.at), bare.page.locator(".lozenge").first
    assert 12 < tag.bounding_box()["height"] < 30
    bare.touch("Start", (x, y), (x + 60, y))
    bare.touch("Move", (x - 30, y), (x + 90, y))
    bare.touch("End")
    assert bare.view[2] == pytest.approx(24, rel=0.05)
    assert bare.point(UG.at)[0] == pytest.approx(x - 30, abs=3)
    assert 12 < tag.bounding_box()["height"] < 30
    assert bare.sent == []


def test_a_phone_opens_on_the_action_and_then_keeps_the_view_that_is_chosen(bare):
    bare.show(board(key="another", action=(4, 4, 24, 20)))
    assert bare.view[0:3:2] == [4, 24]
    bare.drag((22, 18), (10, 18))
    bare.show(board(key="another", action=(0, 4, 20, 20)))
    assert bare.view[0:3:2] == pytest.approx([16, 24], abs=0.1)
    bare.page.mouse.move(100, 100)
    bare.page.mouse.wheel(0, 5000)
    bare.page.wait_for_selector("svg[viewBox^='0 ']")
    assert bare.view[2] == 48


def test_a_phone_closes_in_when_the_action_shrinks_to_a_fight(bare):
    bare.show(board(action=(20, 8, 6, 6)))
    assert bare.view[0:3:2] == [14, 18]


def test_a_figure_held_at_the_edge_slides_the_table_until_it_is_dropped(bare):
    bare.show(board(key="another", action=(4, 4, 24, 20)))
    bare.carry(bare.point(UG.at), bare.point((27, 20)))
    bare.page.wait_for_selector("svg[viewBox]:not([viewBox^='4 '])")
    bare.wait(300)
    bare.touch("End")
    slid = bare.view
    bare.wait(300)
    assert bare.view == slid
    assert bare.sent[-1][2][0] > 29


def test_a_figure_keeps_its_old_picture_until_the_new_one_has_loaded(bare):
    held = []
    bare.page.route("**/art/slow", lambda route: held.append(route))
    with bare.page.expect_request("**/art/slow"):
        bare.show(board((replace(UG, sprite=Sprite("art/slow", MAN.box)),)))
    assert bare.count("image[href='art/man']:not(.measure *)") == 1
    held[0].fallback()
    bare.page.wait_for_selector("image[href='art/man']", state="detached")


def test_the_keyboard_sends_a_figure_to_a_place_or_a_target(bare):
    bare.page.focus("svg")
    bare.keys("n", "Enter", "ArrowRight", "ArrowRight", "ArrowDown", "Enter", "n", "Enter", "n")
    assert bare.text(".board-note") == THROW.words
    bare.keys("Enter")
    assert bare.sent == [PICKED, ("give", UG.id, (12, 11)), PICKED, ("give", UG.id, FOE.id)]


def test_a_band_walks_together_and_only_once(bare):
    both = replace(WALK, beats=(*WALK.beats, Walk(OG.id, (20, 24))))
    bare.show(board(WALKED, moments=(both,)))
    bare.wait(400)
    assert 10 < bare.place_of(UG)[0] == bare.place_of(OG)[0] < 20
    assert (bare.text(".board-caption"), bare.has_played) == (WALK.caption, False)
    bare.wait(800)
    assert (bare.place_of(UG), bare.has_played) == ((20, 10), True)
    bare.show(board(WALKED, moments=(both,)))
    assert bare.has_played


def test_a_board_that_is_new_plays_nothing(bare):
    bare.show(board(WALKED, key="another", moments=(WALK,)))
    assert (bare.place_of(UG), bare.has_played) == ((20, 10), True)


def test_a_rock_flies_before_its_victim_falls_though_a_new_page_comes(bare):
    throw = Moment("throw", "", (Fly(UG.id, FOE.id, MAN, hit=True), Tumble(FOE.id), Tumble(OG.id)))
    after = (UG, replace(FOE, sprite=Sprite("art/fallen", MAN.box)))
    bare.show(board(after, moments=(throw,)))
    bare.wait(300)
    bare.show(board(after, moments=(throw, ROLL)))
    assert (bare.count(".air image"), bare.count("[href='art/man']")) == (1, 4)
    bare.wait(2000)
    # The old picture stays until the new one has loaded, which takes real time.
    expect(bare.page.locator("[href='art/man']")).to_have_count(1)
    assert bare.count("[href='art/fallen']") == 1
    assert (bare.count("[src='art/six']"), bare.text(".board-caption")) == (1, "")
    bare.wait(850)
    assert bare.text(".board-caption") == ROLL.caption


def test_hands_are_shown_after_a_count_of_three(bare):
    bout = Moment("bout", "", (Hands(("art/fist",), (Face("art/paper", "Paper"),)),))
    bare.show(board(moments=(bout,)))
    said = []
    for _ in range(4):
        bare.wait(400)
        said.append(bare.text(".board-stage"))
    assert said == ["1…", "2…", "3…", "Paper"]


def test_skip_goes_straight_to_the_end(bare):
    bare.show(board(WALKED, moments=(ROLL, WALK)))
    bare.page.get_by_role("button", name="Skip").dispatch_event("click")
    bare.wait(50)
    assert (bare.place_of(UG), bare.has_played, bare.count(".board-stage img")) == ((20, 10), True, 0)


def test_a_long_turn_hurries(bare):
    bare.show(board(moments=tuple(replace(ROLL, key=str(key)) for key in range(40))))
    bare.wait(11_000)
    assert not bare.has_played
    bare.wait(3000)
    assert bare.has_played


def test_with_reduced_motion_nothing_moves_but_the_dice_are_seen(bare):
    bare.page.emulate_media(reduced_motion="reduce")
    bare.show(board(WALKED, moments=(ROLL, WALK)))
    assert (bare.place_of(UG), bare.has_played, bare.text(".board-stage")) == ((20, 10), True, "6")
