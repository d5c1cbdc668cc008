"""Discord's documented limits on a request. Text is counted in UTF-16 units, the stricter way."""

import re

from simcord.components import walk_components

_ROW, _BUTTON, _MENU, _INPUT, _TEXT, _GALLERY, _LABEL = 1, 2, 3, 4, 10, 12, 18
_LONGEST = {
    _BUTTON: {"custom_id": 100, "label": 80},
    _MENU: {"custom_id": 100, "placeholder": 150},
    _INPUT: {"custom_id": 100, "placeholder": 100},
    _LABEL: {"label": 45, "description": 100},
}
_OPTION = {"label": 100, "value": 100, "description": 100}
_V2, _MIB, _GROUP = 1 << 15, 2**20, 2


def breaches(body, files):
    """What is wrong with a message, a form or a list of suggestions."""
    parts = list(walk_components(body.get("components") or []))
    texts = [part["content"] for part in parts if part["type"] == _TEXT]
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    mentions = body.get("allowed_mentions") or {"parse": ["users"]}
    rules = {
        "over 40 components": len(parts) <= 40,
        "over 4000 characters": sum(map(_length, texts)) <= 4000,
        "an empty text": all(text.strip() for text in texts),
        "a repeated id": len(ids) == len(set(ids)),
        "content beside components": not (body.get("flags", 0) & _V2 and body.get("content")),
        "text that may ping anyone": not (texts or body.get("content")) or not mentions.get("parse"),
        "over 100 pings": len(mentions.get("users", ())) <= 100,
        "over 25 suggestions": len(body.get("choices", ())) <= 25,
        "a form of over 5 parts": "title" not in body or 1 <= len(body["components"]) <= 5,
        "over 10 files": len(files) <= 10,
        "a file of over 10 MiB": all(len(data) <= 10 * _MIB for data in files.values()),
        "an unsafe file name": all(re.fullmatch(r"[\w.-]+", name, re.ASCII) for name in files),
    }
    yield from (fault for fault, kept in rules.items() if not kept)
    yield from _too_long(body, {"content": 2000, "nonce": 25, "title": 45, "custom_id": 100})
    for part in parts:
        yield from _breaches_in(part)


def breaches_in_command(command, depth=0):
    options, choices = command.get("options") or [], command.get("choices") or []
    rules = {
        "a bad name": re.fullmatch(r"[a-z0-9_-]{1,32}", command["name"]),
        "no description, or one of over 100": 1 <= _length(command["description"]) <= 100,
        "over 25 options or choices": max(len(options), len(choices)) <= 25,
        "a choice of over 100": all(_length(str(text)) <= 100 for each in choices for text in each.values()),
        "choices beside suggestions": not (choices and command.get("autocomplete")),
        "a group within a group": command["type"] != _GROUP or depth == 1,
        "over 8000 characters": _size(command) <= 8000,
    }
    yield from (f"{command['name']}: {fault}" for fault, kept in rules.items() if not kept)
    for option in options:
        yield from breaches_in_command(option, depth + 1)


def _size(part):
    inner = [*(part.get("options") or ()), *(part.get("choices") or ())]
    return sum(_length(str(part.get(key, ""))) for key in ("name", "description", "value")) + sum(
        map(_size, inner)
    )


def _breaches_in(part):
    yield from _too_long(part, _LONGEST.get(part["type"], {}))
    if part["type"] == _ROW:
        kinds = [inner["type"] for inner in part["components"]]
        if kinds != [_MENU] and not (set(kinds) == {_BUTTON} and len(kinds) <= 5):
            yield "a row of neither one menu nor 1 to 5 buttons"
    elif part["type"] == _MENU:
        if not 1 <= len({option["value"] for option in part["options"]}) == len(part["options"]) <= 25:
            yield "a menu without 1 to 25 different options"
        if sum(option["default"] for option in part["options"]) > part["max_values"]:
            yield "more picked than may be"
        for option in part["options"]:
            yield from _too_long(option, _OPTION)
    elif part["type"] == _GALLERY:
        for item in part["items"]:
            yield from _too_long(item, {"description": 1024})
            if not item.get("description"):
                yield "a picture with no alt text"


def _too_long(fields, most):
    return [f"a {key} of over {most[key]}" for key in most if _length(fields.get(key) or "") > most[key]]


def _length(text):
    return len(text.encode("utf-16-le")) // 2
