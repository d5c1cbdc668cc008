"""A scenario file's text, without what editors and chat programs add to it."""

import re
import unicodedata

from cavegame.rules.refusals import Refusal
from cavegame.saved_text import text_of

_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_SAVE = "Save it as plain text in UTF-8."
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FENCE = re.compile(r"\A(\s*)```\w*[ \t]*(\n.*\n)[ \t]*```\s*\Z", re.DOTALL)


def decode(source: bytes, remarks: list[str]) -> str:
    """The text, in which every line keeps its number."""
    if source.startswith(_DOCUMENTS):
        raise Refusal(f"This is a document or a picture, and not a text file. {_SAVE}")
    text, encoding = text_of(source)
    if not encoding.startswith("UTF"):
        remarks.append(
            f"Read the file as {encoding}, which is a guess. If any letter looks wrong, save it as UTF-8."
        )
    elif encoding != "UTF-8":
        remarks.append(f"Read the file as {encoding}.")
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text.rstrip("\x1a")))
    if stray := _CONTROL.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise Refusal(f"Line {line}: there is a control character here, U+{ord(stray[0]):04X}. {_SAVE}")
    if fenced := _FENCE.match(text):
        remarks.append("Left out the code fence round the text.")
        text = fenced[1] + fenced[2]
    return unicodedata.normalize("NFC", text)
