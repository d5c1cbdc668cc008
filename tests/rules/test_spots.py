import pytest

from cavegame.rules.geometry import COLUMNS, square_name
from cavegame.rules.spots import read_spots

SQUARES = ["F4", " f 4 ", "F4.", "4F", "4 f", "(F4)", "“F-4”", "Ｆ４", "F٤", "F۴", "\u200fF04!"]
INCHES = ["21, 14", "21,14", "21x14", "21 × 14", "21х14", "(21, 14)", "[21;14].", "21in 14in", "21-14"]
INCHES += ['21" 14"', "21″, 14″", "21 inches, 14 inches", "２１，１４", "٢١، ١٤", "21.2 13.8", "21、14"]


@pytest.mark.parametrize(
    ("typed", "spot"),
    [
        *((typed, (22, 14)) for typed in [*SQUARES, "21.5, 14", "21,5 14", "21,5; 14", "٢١٫٥ ١٤"]),
        *((typed, (21, 14)) for typed in INCHES),
        ("21,5", (21, 5)),
        ("48 36", (48, 36)),
    ],
)
def test_a_spot_is_read_as_it_was_meant(typed, spot):
    assert read_spots(typed) == [spot]


@pytest.mark.parametrize(
    ("letters", "latin"), [(COLUMNS, COLUMNS), ("АВСЕНЈКМ", "ABCEHJKM"), ("ΑΒΕΗΚΜ", "ABEHKM")]
)
def test_a_letter_is_the_column_that_it_looks_like(letters, latin):
    for letter, column in zip(letters + letters.lower(), latin * 2, strict=True):
        assert [square_name(spot) for spot in read_spots(f"{letter}9")] == [f"{column}9"]


def test_both_readings_are_given_where_a_comma_may_be_a_decimal_one():
    assert set(read_spots("21,5,14")) == {(21, 5), (22, 14)}


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "I4",
        "N1",
        "F0",
        "F10",
        "Ж4",
        "21",
        "21.5",
        "49 1",
        "-3, 4",
        "3, -4",
        "1 2 3",
        "F4 G5",
        "21cm 14cm",
    ],
)
def test_what_is_no_spot_is_not_guessed_at(typed):
    assert read_spots(typed) == []
