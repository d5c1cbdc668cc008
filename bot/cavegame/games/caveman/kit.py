"""The caveman game, and a bout on its own, as the engine takes it."""

from cavegame.games.caveman.art.artist import CavemanArtist
from cavegame.games.caveman.art.duel import DuelArtist
from cavegame.games.caveman.narration.duel import DuelNarrator
from cavegame.games.caveman.narration.honours import CavemanAwards
from cavegame.games.caveman.narration.narrator import CavemanNarrator
from cavegame.games.caveman.players.advice import weighty
from cavegame.games.caveman.players.duel import PLAYERS as DUEL_PLAYERS
from cavegame.games.caveman.players.forecaster import CavemanForecaster
from cavegame.games.caveman.players.gauge import course
from cavegame.games.caveman.players.levels import PLAYERS
from cavegame.games.caveman.players.planner import CavemanPlanner
from cavegame.games.caveman.rules.duel import Duel
from cavegame.games.caveman.rules.game import Caveman
from cavegame.games.caveman.touch.duel import DuelTouch
from cavegame.games.caveman.touch.touch import CavemanTouch
from cavegame.games.caveman.touch.toy_art import CavemanToyArt
from cavegame.games.caveman.toys.toybox import CavemanToybox
from cavegame.kit import Kit

CAVEMAN = Kit(
    Caveman(),
    CavemanNarrator(),
    PLAYERS,
    CavemanArtist(),
    CavemanAwards(),
    CavemanPlanner(),
    course,
    CavemanForecaster(),
    weighty=weighty,
    toybox=CavemanToybox(),
    touch=CavemanTouch(),
    toy_art=CavemanToyArt(),
)
DUEL = Kit(Duel(), DuelNarrator(), DUEL_PLAYERS, DuelArtist(), CavemanAwards(), touch=DuelTouch())
