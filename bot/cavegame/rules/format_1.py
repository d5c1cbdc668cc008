"""Reading what format 1 stored: sentences, where there are now facts."""

from cavegame.rules.values import Document

ABSENCES = ("🚶 A player of", "⏰ Time ran out", "⚖️ A new player")
"""How its sentences began when a seat was not played by its person. It stored no other sign of who moved."""


def worded(text: str, caption: str = "") -> Document:
    return {"type": "worded", "text": text, "caption": caption}


def event(old: Document) -> Document:
    rest = {key: value for key, value in old.items() if key not in ("text", "caption")}
    return rest | {"fact": worded(old["text"], old.get("caption", ""))}


def prompt(old: Document) -> Document:
    rest = {key: value for key, value in old.items() if key != "text"}
    return rest | {"about": worded(old["text"]), "options": [option["key"] for option in old["options"]]}


def outcome(old: Document | None) -> Document | None:
    return old and {"winner": old["winner"], "why": worded(old["text"])}
