"""The rules that a teaching scenario explains, the first time that each comes up."""

from enum import StrEnum, auto


class Tip(StrEnum):
    TURN = auto()
    RUN_AND_THROW = auto()
    SKULL = auto()
    THROW = auto()
    THROW_BY_LOT = auto()
    COVER = auto()
    CHARGER = auto()
    FALL = auto()
    BOUT = auto()
    HEAD_START = auto()
    FLIGHT = auto()
    BEAST_HITS = auto()
    BEAST_BOUT = auto()
    GRAZER = auto()
    HURT_GRAZER = auto()
    BAD_TEMPER = auto()
    CARNIVORE = auto()
    STAMPEDE = auto()
    BONE = auto()
    TOTEM = auto()
    GOOD_MAGIC = auto()
    DANCE = auto()
    HEALING = auto()
    BLESSED_HEALING = auto()
    CHANT = auto()
    WOMEN = auto()
    TRIP = auto()
    MORALE = auto()
