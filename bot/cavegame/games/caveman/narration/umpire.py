"""The umpire playing god, in words."""

from cavegame.games.caveman.narration.names import clan_name, herd_name, who
from cavegame.games.caveman.rules.facts import umpire
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Steer
from cavegame.games.caveman.rules.scenario import Hunt
from cavegame.narration.words import counted
from cavegame.rules.geometry import square_name


def words(field: Field, fact: umpire.ActOfGod) -> str:
    match fact:
        case umpire.BeastReleased(id, at):
            species = field.beast(id).species
            told = f"⚖️ The umpire lets a stray {species.name} loose at {square_name(at)}. {species.cry}!"
            return f"{told} It does not count for the hunt." if isinstance(field.objective, Hunt) else told
        case umpire.BeastSteered(ids, Steer(figure=int(figure))):
            return f"⚖️ The umpire points {herd_name(field, ids)} at {who(field, figure)} for its next move."
        case umpire.BeastSteered(ids, Steer(clan=int(clan))):
            return (
                f"⚖️ The umpire points {herd_name(field, ids)} at {clan_name(field, clan)} for its next move."
            )
        case umpire.BeastSteered(ids):
            return f"⚖️ The umpire shoos {herd_name(field, ids)}, which will run off on its next move."
        case umpire.Erupted(lumps):
            return (
                f"🌋 The umpire wakes the volcano! It throws {counted(lumps, 'lump')} of lava at each clan."
            )
        case umpire.LavaFell(target, hit=False):
            return f"Lava just misses {who(field, target)}."
        case umpire.LavaFell(target, hits=hits) if hits:
            return f"Lava singes {who(field, target)} for {counted(hits, 'hit')}."
        case umpire.LavaFell(target):
            return f"Lava lands on {who(field, target)}."
    raise TypeError(fact)
