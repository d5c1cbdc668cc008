"""What the order panel foretells in the caveman game."""

from cavegame.games.caveman.narration.outlook import in_brief, in_full
from cavegame.games.caveman.players.describe import after_moves, essentials
from cavegame.games.caveman.players.outlook import outlook
from cavegame.games.caveman.rules.orders import PAIR, THROW
from cavegame.games.caveman.rules.view import View
from cavegame.players.forecaster import Foretold, Posture
from cavegame.rules.prompts import Plan


class CavemanForecaster:
    bold: tuple[str, ...] = ("charge", "throw", "objective")
    careful: tuple[str, ...] = ("hold", "back")

    def postures(self, view: View, seat: int, plan: Plan) -> list[Posture]:
        after = after_moves(view.field, plan)
        deeds = {order.figure: THROW for order in plan.orders if order.verb == THROW}
        return [
            Posture(figure.at, deeds.get(figure.id) or (PAIR if after.contacts(figure) else ""))
            for figure in after.orderable(seat)
        ]

    def foretell(self, view: View, seat: int, plan: Plan, now: View) -> Foretold:
        likely = outlook(view, seat, plan, now)
        return Foretold(in_full(likely), in_brief(likely))

    def essentials(self, view: View, seat: int, plan: Plan) -> list[str]:
        return essentials(view, seat, plan)
