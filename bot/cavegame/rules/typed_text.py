"""Text from any keyboard, made comparable."""

import re
import unicodedata


def folded(text: str) -> str:
    """The text in lower case and ordinary widths, with digits 0 to 9, and no accents or invisible marks."""
    plain = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    shown = (char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    return "".join(str(unicodedata.decimal(char, char)) for char in shown)


def words_in(text: str) -> list[str]:
    """Its folded words and numbers. An apostrophe of any shape joins, and all other punctuation parts."""
    return re.findall(r"[0-9]+|[^\W\d_]+", re.sub("['‘’ʼ`]", "", folded(text)))
