import pytest

from cavegame.saved_text import text_of

NAMES = {"utf-8": "UTF-8", "utf-8-sig": "UTF-8", "utf-32": "UTF-32"} | dict.fromkeys(
    ["utf-16", "utf-16-le", "utf-16-be"], "UTF-16"
)


@pytest.mark.parametrize("codec", NAMES)
@pytest.mark.parametrize("word", ["cave", "Höhle", "¡Olé!", "Битва", "控姜莱羚控姜莱羚", "½ € ™ °", "🦣"])
def test_unicode_reads_as_it_was_written(codec, word):
    text = f"CAVEGAME_DATABASE={word}/a.db\r\n"
    assert text_of(text.encode(codec)) == (text, NAMES[codec])


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("word", ["Höhle", "¡Olé!", "½ € ™ °"])
def test_western_accents_read_as_windows_saves_them(word, end):
    text = f"CAVEGAME_DATABASE={word}/a.db{end}"
    assert text_of(text.encode("cp1252")) == (text, "Windows-1252")


@pytest.mark.parametrize("saved", [b"", b"\x81", b"\xff\xfe\x00", bytes(range(256))])
def test_any_bytes_give_some_text(saved):
    text, _ = text_of(saved)
    assert bool(text) == bool(saved)
