import unicodedata

import pytest
from PIL import ImageChops

from cavegame.records.film import Caption
from cavegame.render.lettering import can_draw, drawable, fit, name_or, text_width, wrap
from cavegame.render.letters import letter_mask
from cavegame.render.scene import ALT_LIMIT, alt_text


@pytest.mark.parametrize("name", ["山田", "سارة", "Sam 🦣", "", "  ", "two\nlines", "\u202eevil"])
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


@pytest.mark.parametrize("name", ["Nguyễn Anh", "Саша", "Ґалина", "Ἀθηνᾶ", "Łukasz", "Ọ̀ṣun", "Ива́н"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_latin_greek_and_cyrillic_are_drawn_as_typed(name, form):
    typed = unicodedata.normalize(form, name)
    assert name_or(typed, "Player 1") == drawable(typed) == unicodedata.normalize("NFC", name)


def test_every_letter_of_the_three_alphabets_can_be_drawn():
    alphabets = ("LATIN ", "GREEK ", "CYRILLIC ")
    letters = [chr(code) for code in range(0x2000) if unicodedata.name(chr(code), "").startswith(alphabets)]
    assert [letter for letter in letters if letter.isalpha() and not can_draw(letter)] == []


def test_an_accent_with_no_letter_of_its_own_sits_above_a_capital():
    plain, accented = (letter_mask(letter, 40, False) for letter in ("Ọ", "Ọ\u0300"))
    assert ImageChops.difference(plain, accented).getbbox()[3] <= plain.getbbox()[1]
    assert text_width("Ọ\u0300", 40) == text_width("Ọ", 40)


def test_a_replays_caption_draws_what_fredoka_lacks():
    assert Caption("", "Саша").draw().tobytes() != Caption("", "").draw().tobytes()
