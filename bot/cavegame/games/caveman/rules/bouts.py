"""One bout, from its first throw of hands to its last. Each has prompts of its own, so many run at once."""

from msgspec.structs import replace

from cavegame.games.caveman.rules import beasts, habits, shamans, women
from cavegame.games.caveman.rules.casualties import fell, knock_over
from cavegame.games.caveman.rules.facts import fighting
from cavegame.games.caveman.rules.facts.falls import Beaten, FledOffCrag
from cavegame.games.caveman.rules.facts.fighting import Fled, Pursuit
from cavegame.games.caveman.rules.facts.magic import Spell
from cavegame.games.caveman.rules.facts.turns import Stride
from cavegame.games.caveman.rules.flight import flight_spot, pursuit_spot
from cavegame.games.caveman.rules.ground import long_drop
from cavegame.games.caveman.rules.hands import HANDS, THROWS, Defeat, Hand, Throw, after_loss, late_hand
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health
from cavegame.games.caveman.rules.standing_orders import CANCEL, FLEE, FOLLOW, HAND
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.toughness import beaten, unplayed_loser
from cavegame.games.caveman.rules.view import Bout, Trace
from cavegame.rules.dice import Die
from cavegame.rules.events import DETAIL, FIGHT, Hands
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import in_contact
from cavegame.rules.prompts import Form, Pick, Prompt


def begin(play: Play, topic: int, fighters: tuple[int, int], outnumbered: int | None = None) -> None:
    first, second = map(play.field.piece, fighters)
    behind = unplayed_loser(first, second, outnumbered)
    bout = Bout(topic, fighters, unplayed=behind)
    play.tip(Tip.BEAST_BOUT if isinstance(second, Beast) else Tip.BOUT)
    if behind is None:
        _ask_hands(play, bout)
        return
    _detail(play, bout, fighting.StartedBehind(fighters[behind], fighters[1 - behind], behind == outnumbered))
    play.tip(Tip.HEAD_START)
    _lose_throw(play, bout, behind)


def reveal(play: Play, topic: int) -> None:
    """Show the hands of a throw, once they are all in."""
    asked = [prompt for prompt in play.state.prompts if prompt.topic == topic]
    hands = [Hand(prompt.answer.key) for prompt in asked if isinstance(prompt.answer, Pick)]
    if len(hands) < len(asked):
        return
    play.close(*asked)
    if len(hands) == 1:
        hands.append(_beasts_hand(play, _bout(play, topic)))
    bout, throw = _bout(play, topic), Throw((hands[0], hands[1]))
    bout = replace(bout, throws=(*bout.throws, throw))
    clans = [each.clan if isinstance(each, Figure) else None for each in map(play.field.piece, bout.fighters)]
    _detail(play, bout, fighting.HandsShown(bout.fighters, throw), throw.between(clans))
    if throw.loser is None:
        _ask_hands(play, bout)
        return
    if bout.replay is not None and bout.replay != throw.loser:
        shamans.good_magic(play, play.field.figures[bout.fighters[bout.replay]].clan)
    _lose_throw(play, replace(bout, replay=None), throw.loser)


def _beasts_hand(play: Play, bout: Bout) -> Hand:
    lots = habits.lots(play.field.beast(bout.fighters[1]).species.habit, bout.throws, 1)
    return lots[play.roll(Die.LOT, len(lots)) - 1]


def _ask_hands(play: Play, bout: Bout) -> None:
    _keep(play, bout)
    field = play.field
    for index, id in enumerate(bout.fighters):
        figure, foe = field.piece(id), bout.fighters[1 - index]
        seat = figure.seat if isinstance(figure, Figure) else beasts.keeper(field, id)
        if seat is not None:
            prompt = play.new_id()
            play.ask(
                Prompt(
                    id=prompt,
                    seat=seat,
                    form=Form.HAND,
                    kind=HAND,
                    options=HANDS,
                    default=late_hand(play.state.dice.seed, prompt),
                    figures=(id, foe),
                    topic=bout.topic,
                )
            )


def _lose_throw(play: Play, bout: Bout, loser: int) -> None:
    field, piece = play.field, play.field.piece(bout.fighters[loser])
    shaman = shamans.shaman_for(field, piece) if isinstance(piece, Figure) else None
    if shaman is None:
        _score(play, bout, loser)
        return
    _keep(play, replace(bout, pending=loser))
    foe = bout.fighters[1 - loser]
    ending = beaten(field, bout.fighters, after_loss(bout.lost, loser))
    dire = ending is not None and ending.loser == loser
    offer = fighting.CancelOffered(piece.id, foe, dire)
    play.ask_whether(
        shaman.seat, CANCEL, figures=(piece.id, foe), usually=dire, topic=bout.topic, about=offer
    )


def cancel(play: Play, prompt: Prompt, *, wanted: bool) -> None:
    bout = replace(_bout(play, prompt.topic), pending=None)
    figure = play.field.figures[prompt.figures[0]]
    loser = bout.fighters.index(figure.id)
    if not wanted:
        _score(play, bout, loser)
        return
    shamans.spend(play, figure.clan, Spell.CANCEL, (figure.id,), bout.topic)
    if bout.throws:
        bout = replace(bout, throws=(*bout.throws[:-1], replace(bout.throws[-1], cancelled=True)))
    else:
        bout = replace(bout, unplayed=None)
    _ask_hands(play, replace(bout, replay=loser))


def _score(play: Play, bout: Bout, loser: int) -> None:
    bout = replace(bout, lost=after_loss(bout.lost, loser))
    field = play.field
    if ending := beaten(field, bout.fighters, bout.lost):
        _defeat(play, bout, ending)
    elif not isinstance(field.piece(bout.fighters[1]), Beast):
        _offer_flight(
            play, bout, field.figures[bout.fighters[loser]], field.figures[bout.fighters[1 - loser]]
        )
    elif loser == 1:
        _strike_beast(play, bout)
    else:
        _ask_hands(play, bout)


def _defeat(play: Play, bout: Bout, ending: Defeat) -> None:
    _drop(play, bout)
    loser, victor = bout.fighters[ending.loser], bout.fighters[1 - ending.loser]
    cause = Beaten(victor, bout, ending.fatal, play.variety)
    if ending.fatal:
        fell(play, loser, cause, Health.DEAD)
    else:
        knock_over(play, loser, cause)


def _strike_beast(play: Play, bout: Bout) -> None:
    hunter, beast = bout.fighters
    beasts.hurt(play, beast, 1)
    hits_left = beasts.hits_left(play.field, play.field.beast(beast))
    if hits_left and bout.lost[1] < THROWS:
        _ask_hands(play, bout)
        return
    _end(play, bout, fighting.BeastStruck(bout, hits_left, beasts.mob(play.field, play.field.beast(beast))))
    play.tip(Tip.BEAST_HITS)
    if not hits_left:
        for other in play.state.bouts:
            if other.fighters[1] == beast:
                _end(play, other, fighting.BoutCutShort(other, hunter))


def _offer_flight(play: Play, bout: Bout, loser: Figure, victor: Figure) -> None:
    field = play.field
    in_time = sum(bout.lost) == 1 and (bout.unplayed is None or field.house_rules.early_flight)
    spot = flight_spot(field, loser, victor) if in_time else None
    if spot is None:
        _ask_hands(play, bout)
        return
    _keep(play, bout)
    play.tip(Tip.FLIGHT)
    figures = (loser.id, victor.id)
    offer = fighting.FlightOffered(*figures, spot, long_drop(field, loser.at, spot))
    play.ask_whether(loser.seat, FLEE, figures=figures, usually=False, topic=bout.topic, about=offer)


def flee(play: Play, prompt: Prompt, *, wanted: bool) -> None:
    bout, field = _bout(play, prompt.topic), play.field
    loser, victor = (field.figures[id] for id in prompt.figures)
    spot = flight_spot(field, loser, victor) if wanted else None
    if spot is None:
        _ask_hands(play, bout)
        return
    play.move(loser, spot, Trace.FLIGHT)
    if long_drop(field, loser.at, spot):
        knock_over(play, loser.id, FledOffCrag(victor.id))
    loser = play.field.figures[loser.id]
    if loser.standing and pursuit_spot(play.field, victor, loser):
        play.ask_whether(victor.seat, FOLLOW, figures=(victor.id, loser.id), usually=False, topic=bout.topic)
    else:
        _end(play, bout, Fled(bout, _flight(play, loser), victor.id, Pursuit.IMPOSSIBLE))
    women.rouse(play)


def follow(play: Play, prompt: Prompt, *, wanted: bool) -> None:
    bout, field = _bout(play, prompt.topic), play.field
    victor, loser = (field.figures[id] for id in prompt.figures)
    spot = pursuit_spot(field, victor, loser) if wanted else None
    flight, chase = _flight(play, loser), None
    if spot is not None:
        chase = Stride(victor.id, victor.at, spot)
        play.move(victor, spot)
    if in_contact(play.field.figures[victor.id].base, loser.base):
        _detail(play, bout, Fled(bout, flight, victor.id, Pursuit.CAUGHT, chase))
        _ask_hands(play, bout)
    else:
        _end(play, bout, Fled(bout, flight, victor.id, Pursuit.FAILED if chase else Pursuit.DECLINED, chase))
    women.rouse(play)


def _flight(play: Play, runaway: Figure) -> Stride:
    """The run that he has just made."""
    mark = next(mark for mark in reversed(play.state.trail) if mark.piece == runaway.id)
    return Stride(runaway.id, mark.start, mark.end)


def _bout(play: Play, topic: int) -> Bout:
    return next(bout for bout in play.state.bouts if bout.topic == topic)


def _keep(play: Play, bout: Bout) -> None:
    others = (other for other in play.state.bouts if other.topic != bout.topic)
    play.state.bouts = tuple(sorted((*others, bout), key=lambda each: each.topic))


def _drop(play: Play, bout: Bout) -> None:
    play.state.bouts = tuple(other for other in play.state.bouts if other.topic != bout.topic)
    play.close(*(prompt for prompt in play.state.prompts if prompt.topic == bout.topic))


def _detail(play: Play, bout: Bout, fact: Fact, hands: Hands | None = None) -> None:
    play.tell(DETAIL, fact, topic=bout.topic, figures=bout.fighters, hands=hands)


def _end(play: Play, bout: Bout, fact: Fact) -> None:
    _drop(play, bout)
    play.tell(FIGHT, fact, topic=bout.topic, figures=bout.fighters)
