"""Totems, dances, chants and poultices in words."""

from cavegame.games.caveman.narration.falls import lament
from cavegame.games.caveman.narration.grunts import vary
from cavegame.games.caveman.narration.names import band, clan_name, who
from cavegame.games.caveman.rules.facts import magic
from cavegame.games.caveman.rules.facts.magic import Spell
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import CHANT, DANCE
from cavegame.games.caveman.rules.pieces import Health
from cavegame.narration.words import counted
from cavegame.rules.facts import Fact

PERFORMERS = {DANCE: "shaman", CHANT: "healer"}
READY_CHANTS = (
    "Ooga ooga HUNGA! 🔥🦴🔥",
    "Hmmmmm-ba. Hmmmmm-ba. WAH! 🌙",
    "Ug-ug-ug-ug-ug… AIEEE! 🦣💨",
    "Boom-chak, boom-chak, oooOOOooo 🥁👣",
    "Gnarrr wumba wumba ⚡🙌⚡",
    "Eee-ya! Ho-ya! Ugga-dugga-DUM 🪶🌀",
    "Mog mog mog. *cough* MOG! 🍄✨",
)
_SPELLS = {
    Spell.HASTE: "🗿 {clan} rattles a totem: fast feet for {band}.",
    Spell.RETHROW: "🗿 {clan} rattles a totem: a miss flies again.",
    Spell.CANCEL: "🗿 {clan} rattles a totem: {name} never lost that throw.",
}
_DANCES = ("the Angry Elk", "the Stubbed Toe", "the Slow Glacier", "the Wasp in the Furs", "the Moon Wobble")
_REVIEWS = (
    "The spirits look away: {totems} for {clan}.",
    "The spirits tap a foot: {totems} for {clan}.",
    "The spirits go wild: {totems} for {clan}.",
)
_POULTICES = {
    Health.STANDING: "Cured, if only to escape the smell!",
    Health.WOUNDED: "No change. More dung next turn.",
    Health.DEAD: "Wrong dung. The patient dies.",
}


def words(field: Field, fact: Fact) -> str | None:
    """None for a fact of another kind."""
    match fact:
        case magic.TotemSpent(clan, spell, figures):
            return _SPELLS[spell].format(
                clan=field.clans[clan].name, band=band(field, figures), name=field.name(figures[0])
            )
        case magic.GoodMagic(clan):
            return f"✨ Good magic! {field.clans[clan].name} earns a totem."
        case magic.Danced(shaman, variety):
            return f"{who(field, shaman)} dances {vary(_DANCES, variety)}."
        case magic.DanceVote(dance):
            return f"{words(field, dance)} How many totems is it worth?"
        case magic.DanceJudged(shaman, totems):
            dancers = clan_name(field, field.figures[shaman].clan)
            return _REVIEWS[totems].format(totems=counted(totems, "totem"), clan=dancers)
        case magic.Chanted(healer):
            return f"{who(field, healer)} chants over the dung pot."
        case magic.ChantVote(chant):
            return f"{words(field, chant)} Is her next poultice blessed?"
        case magic.ChantJudged(healer, blessed):
            name = who(field, healer)
            return f"The dung glows: {name} is blessed." if blessed else f"{name} was off key. No blessing."
        case magic.Treated(healer, patient, health, _, variety):
            text = f"🌿 {field.name(healer)} slaps a poultice on {who(field, patient)}. {_POULTICES[health]}"
            return f"{text} {lament(field, patient, variety)}" if health is Health.DEAD else text
    return None
