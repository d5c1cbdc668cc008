import pytest

from cavegame.render.lettering import drawable, fit, name_or, text_width, wrap
from cavegame.render.scene import ALT_LIMIT, alt_text


@pytest.mark.parametrize("name", ["山田", "Саша", "Sam 🦣", "", "  ", "two\nlines", "\u202eevil"])
def test_a_name_that_the_font_cannot_draw_falls_back(name):
    assert name_or(name, "Player 1") == "Player 1"


def test_an_accent_typed_apart_is_joined_to_its_letter():
    assert name_or("Zoe\u0308", "Player 1") == "Zoë"


def test_a_sentence_loses_only_what_the_font_lacks():
    assert drawable("Red 🔴 wins\nagain") == "Red wins again"


def test_text_is_shrunk_before_it_is_cut_short():
    assert fit("Bartholomew", 40, text_width("Bartholomew", 34), smallest=30) == ("Bartholomew", 34)
    text, size = fit("Bartholomew", 40, 100, smallest=30)
    assert (text[-1], size) == ("…", 30)
    assert text_width(text, size) <= 100


def test_wrapped_lines_fit_and_keep_every_word():
    sentence = "the mammoth has had quite enough of this"
    lines = wrap(sentence, 32, 260)
    assert " ".join(lines) == sentence
    assert all(text_width(line, 32) <= 260 for line in lines)


def test_alt_text_is_cut_to_what_discord_takes():
    text = alt_text(["Ug throws a rock."] * 100)
    assert ALT_LIMIT - 20 < len(text) <= ALT_LIMIT
    assert text.endswith("…")
