"""The ids of buttons, menus and forms. They hold no state and no secret, only what was pressed.

Posted messages outlive releases, so a value here is never changed or reused.
"""

import re
from enum import StrEnum
from typing import NamedTuple

PREFIX = "cg:"
WARNED = "warned"
"""The detail of a button that stands under a warning."""
IN_PLACE = "here"
"""The detail of a button on a private board, whose next screen takes the board's place."""
_PATTERN = re.compile(PREFIX + r"([0-9a-f]*):([a-z-]+):(\d{1,12}):(.*)")


class Do(StrEnum):
    OPEN = "open"
    START = "start"
    JOIN = "join"
    UMPIRE = "umpire"
    LEAVE = "leave"
    SEATS = "seats"
    SHUFFLE = "shuffle"
    MOVE_SEAT = "move-seat"
    FREE_SEAT = "free-seat"
    SEND_AWAY = "send-away"
    APPROVE = "approve"
    TURN_DOWN = "turn-down"
    OFFER_SEAT = "offer-seat"
    ACCEPT = "accept"
    DECLINE = "decline"
    SIDE = "side"
    SCENARIO = "scenario"
    HOUSE_RULES = "house-rules"
    HOUSE_RULE = "house-rule"
    MY_SEAT = "my-seat"
    TRAIT = "trait"
    ASK_NAMES = "ask-names"
    NAMES = "names"

    PLAY = "play"
    VOLUNTEER = "volunteer"
    RESUME = "resume"
    PAD = "pad"
    STORY = "story"
    WORDS = "words"
    END = "end"
    ASK_END = "ask-end"
    QUIT = "quit"
    STOP = "stop"
    PLAY_ON = "play-on"
    REMATCH = "rematch"
    REPLAY = "replay"
    RECORD = "record"

    PLAN_AHEAD = "plan-ahead"
    STANCE = "stance"
    MORE = "more"
    LESS = "less"
    BANDS = "bands"
    VERB = "verb"
    TARGET = "target"
    ASK_SPOT = "ask-spot"
    SPOT = "spot"
    BACK = "back"
    UNDO = "undo"
    GO = "go"
    STANDING_ORDERS = "habits"
    STANDING_ORDER = "habit"
    ASK_FOR_PHONE = "ask-for-phone"
    TAKE_PHONE = "take-phone"
    PICK = "pick"
    PICK_THE_REST = "pick-the-rest"

    ASK_CHANT = "ask-chant"
    CHANT = "chant"
    BUILD_CHANT = "build-chant"
    ADD_TO_CHANT = "add-to-chant"
    HUSH = "hush"
    HEAR = "hear"
    ROCKS = "rocks"

    RULES = "rules"
    PREFER = "prefer"
    ASK_FORGET = "ask-forget"
    FORGET = "forget"
    GRUNT = "grunt"
    SAY = "say"
    CHEER = "cheer"

    CLAN = "clan"
    POST_WALL = "postwall"
    ASK_CLAN_NAME = "askclanname"
    CLAN_NAME = "clanname"
    ASK_CLAN_DRAWING = "askclandrawing"
    CLAN_DRAWING = "clandrawing"
    PICTOGRAPH = "pictograph"
    ASK_RETIRE = "askretire"
    RETIRE = "retire"

    SAGA = "saga"
    SAGA_BEGIN = "saga-begin"
    SAGA_CHOOSE = "saga-choose"
    SAGA_BOARD = "saga-board"
    SAGA_ASK_RESTART = "saga-ask-restart"

    DAILY = "daily"
    HUNT = "hunt"
    SHARE_HUNT = "share-hunt"
    COPY_HUNT = "copy-hunt"
    POST_HUNTS = "post-hunts"

    STANDINGS = "standings"
    POST_STANDINGS = "post-standings"

    SEASON = "season"
    SEASON_OPEN = "season-open"
    SEASON_JOIN = "season-join"
    SEASON_START = "season-start"
    SEASON_LEAVE = "season-leave"
    SEASON_CALL_OFF = "season-call-off"

    SURPRISE = "surprise"
    TOYS = "toys"
    CHANGE_TOYS = "change-toys"
    ASK_SAVE_TOYS = "ask-save-toys"
    SAVE_TOYS = "save-toys"

    def id(self, game: str = "", prompt: int = 0, detail: object = "") -> str:
        return f"{PREFIX}{game}:{self}:{prompt}:{detail}"


class Pressed(NamedTuple):
    game: str
    do: Do
    prompt: int
    detail: str


def read(custom_id: str) -> Pressed | None:
    match = _PATTERN.fullmatch(custom_id)
    if match is None or match[2] not in list(Do):
        return None
    return Pressed(match[1], Do(match[2]), int(match[3]), match[4])
