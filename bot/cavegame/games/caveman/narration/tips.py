"""What a teaching scenario says of each rule."""

from cavegame.games.caveman.rules.tips import Tip

TIPS = {
    Tip.TURN: "Your clan moves, then throws, then fights. Walk 6in and throw, or run 8in and don't.",
    Tip.RUN_AND_THROW: "Your clan moves, then throws, then fights. In this game a runner may throw too.",
    Tip.SKULL: "Each round the clans' rocks are drawn from the skull, so you may get two turns running.",
    Tip.THROW: "Rocks fly 8in and arrows 18in. Ochre hits and black misses, and nothing is picked up again.",
    Tip.THROW_BY_LOT: "Rocks fly 8in and arrows 18in. This game's chance to hit is drawn by lot: high hits.",
    Tip.COVER: "Scenery on the line of a throw halves its chance. With rocks, it takes two ochres to hit.",
    Tip.CHARGER: "Whoever is charged may make one extra throw before the charger arrives.",
    Tip.FALL: "A casualty is knocked over: on the back is wounded, face down is dead, feet first is unhurt.",
    Tip.BOUT: (
        "A bout is rock, paper, scissors. Lose two throws and you fall over; lose three and you die. "
        "A hero lasts longer, and a shaman or a dog does not."
    ),
    Tip.HEAD_START: "An archer, or anyone outnumbered, has lost the first throw before it is played.",
    Tip.FLIGHT: "Lose the first throw and you may run. Only a hero is quick enough to catch you.",
    Tip.BEAST_HITS: (
        "Hits on a beast last. Each hunter touching it after the first takes one more off its total."
    ),
    Tip.BEAST_BOUT: (
        "Each throw that you win hurts the beast. Lose one and it hits you, and a big one kills. "
        "Only a hero can lose one and fight on."
    ),
    Tip.GRAZER: "A bothered grazer rolls two rocks. Ochres: it charges. Blacks: it flees. A mix: it grazes.",
    Tip.HURT_GRAZER: "Once a grazer or its herd is hurt, one ochre rock of the two is enough for a charge.",
    Tip.BAD_TEMPER: "This beast has a temper: one ochre rock of the two is enough for a charge.",
    Tip.CARNIVORE: "A meat-eater goes for whoever is nearest.",
    Tip.STAMPEDE: "A herd moves as one, and anyone in its path is knocked over.",
    Tip.BONE: "When a beast can't decide which way to go, a twirled bone points for it.",
    Tip.TOTEM: "The shaman may spend one totem a turn, within 18in: to hurry a band, or for a second try.",
    Tip.GOOD_MAGIC: "A totem whose second try succeeds is good magic, and earns a new one.",
    Tip.DANCE: "A dance earns up to two totems. The umpire judges it, or the onlookers, or the rocks.",
    Tip.HEALING: "The healer rolls two rocks: both ochre cures, both black kills, and a mix does nothing.",
    Tip.BLESSED_HEALING: (
        "A blessed healer rolls three rocks and keeps the best two: two ochres cure, and three blacks kill."
    ),
    Tip.CHANT: "A chant that pleases the judges gives the healer a third rock for her next try.",
    Tip.WOMEN: "Women keep out of it until danger comes within 8in. Then they throw twice a turn.",
    Tip.TRIP: "A run that ends against scenery rolls four rocks. If all are black, the runner is wounded.",
    Tip.MORALE: "A clan runs if a round ends with a quarter of it dead, or wounded and abandoned.",
}
