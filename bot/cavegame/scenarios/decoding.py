"""From a file's bytes to its text, whichever editor saved it."""

import codecs
import re
import unicodedata

from cavegame.rules.refusals import Refusal

_MARKS = (
    # The mark of UTF-32 begins with that of UTF-16, so it is tried first.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32", "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16", "UTF-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig", "UTF-8 with a byte-order mark"),
)
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_SAVE = "Save it as plain text in UTF-8."
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FENCE = re.compile(r"\A(\s*)```\w*[ \t]*(\n.*\n)[ \t]*```\s*\Z", re.DOTALL)


def decode(source: bytes, remarks: list[str]) -> str:
    """Every line keeps its number."""
    if source.startswith(_DOCUMENTS):
        raise Refusal(f"This is a document or a picture, and not a text file. {_SAVE}")
    codec, name = _encoding(source)
    try:
        text = source.decode(codec)
    except UnicodeDecodeError as error:
        line = source[: error.start].decode(codec, "replace").count("\n") + 1
        raise Refusal(f"Line {line}: there are letters here that cannot be read. {_SAVE}") from error
    if name:
        remarks.append(f"Read the file as {name}.")
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text.rstrip("\x1a")))
    if stray := _CONTROL.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise Refusal(f"Line {line}: there is a control character here, U+{ord(stray[0]):04X}. {_SAVE}")
    if fenced := _FENCE.match(text):
        remarks.append("Left out the code fence round the text.")
        text = fenced[1] + fenced[2]
    return unicodedata.normalize("NFC", text)


def _encoding(source: bytes) -> tuple[str, str]:
    """The codec, and its name unless it is plain UTF-8."""
    for marks, codec, name in _MARKS:
        if source.startswith(marks):
            return codec, name
    # TOML begins with a plain character, which in UTF-16 has a zero for one of its bytes.
    if b"\0" in source[:2]:
        return ("utf-16-be" if source[0] == 0 else "utf-16-le"), "UTF-16"
    # A few odd bytes among plain ones are Western accents. Runs of them are some other alphabet, and a
    # guess at which would garble it.
    odd_bytes_only = not source.isascii() and source.decode(errors="ignore").isascii()
    if odd_bytes_only and not re.search(rb"[\x80-\x9f\xa1-\xff]{3}", source):
        return "cp1252", "Windows-1252, which is a guess. If any letter looks wrong, save it as UTF-8"
    return "utf-8", ""
