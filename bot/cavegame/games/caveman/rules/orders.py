"""What an `Order` means in the caveman game.

A plan has one order at most for each of the seat's active figures. All the moves are made, in the
plan's sequence; then come the throws, the fights and the healing.

`to` is the exact spot where the figure ends, or None to stay. Up to `movement.reach(figure)` is a walk,
and further, up to `reach(figure, run=True)`, a run. Ending in contact with a foe is a charge, and needs
no verb. `movement.spots` and `movement.contact_spots` give the legal spots.

`verb` is what he does there:

- none: nothing.
- `THROW`: one missile at each of `targets`. An archer or a roused woman may name two, or one twice.
  Not after a run, unless he is a hero or the house rule allows it.
- `PAIR`: if he ends up touching several foes, he would rather fight the one in `targets`.
- `HEAL`: the healer treats the one wounded friend in `targets`, whom she must touch. She may walk to him.
- `DANCE`: the shaman stays where he is, and the umpire votes on it.

`extras` are any of:

- `HASTE`: a hand span is added to his walk and his run. He must start within reach of the shaman. All
  the figures so marked are one band, and cost one totem.
- `JUMP`: he leaves the crag that he is on at full pace. Off a high one he takes the casualty fall.
- `CHANT`: the healer chants instead of throwing, and the umpire votes on blessing her next attempt.
"""

THROW, PAIR, HEAL, DANCE = "throw", "pair", "heal", "dance"
HASTE, JUMP, CHANT = "haste", "jump", "chant"
