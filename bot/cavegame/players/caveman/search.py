"""The hard player: it writes the plan in many tempers, and plays the one with the best forecast."""

from random import Random

from msgspec.structs import replace

from cavegame.players.caveman import stances
from cavegame.players.caveman.forecast import Forecast, Luck
from cavegame.players.caveman.marshal import Marshal
from cavegame.players.caveman.tactics import write
from cavegame.players.caveman.temper import Temper
from cavegame.rules.caveman.view import View
from cavegame.rules.prompts import Plan

_CUNNING = Temper(zeal=-0.1, care=1.0, spite=1.2, press=0.35, huddle=0.25, healing=0.1)
_TRIES = 12


def best_plan(view: View, seat: int, whim: Random) -> Plan:
    marshal = Marshal(view.field, seat)
    if marshal.prey:
        return stances.sensible(view, seat)
    luck, temper = Luck(whim), replace(_CUNNING, haste=stances._haste_pays(marshal))
    best, most = Plan(), -1e9
    for attempt in range(_TRIES):
        trial = _varied(temper, whim) if attempt else temper
        plan = write(Marshal(view.field, seat), trial)
        if not attempt and sum(len(o.targets) for o in plan.orders) < 4:
            return plan
        worth = Forecast(view, marshal.clan, plan, luck).worth()
        if worth > most:
            best, most, temper = plan, worth, trial
    return best


def _varied(temper: Temper, whim: Random) -> Temper:
    def scaled(weight: float) -> float:
        return weight * whim.lognormvariate(0, 0.5)

    return replace(
        temper,
        zeal=temper.zeal + whim.gauss(0, 0.3),
        aim=scaled(temper.aim),
        caution=scaled(temper.caution),
        ground=scaled(temper.ground),
        care=scaled(temper.care),
        spite=scaled(temper.spite),
        press=scaled(temper.press),
        huddle=scaled(temper.huddle),
        haste=temper.haste != (whim.random() < 0.3),
    )
