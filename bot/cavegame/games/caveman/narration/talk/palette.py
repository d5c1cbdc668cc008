"""Things to say with one tap. The strictest umpire allows every grunt and every pictograph."""

from cavegame.narration.options import Option

GRUNTS = (
    Option("ug", "Ug.", hint="Yes, no, or hello"),
    Option("ug-ug", "Ug ug!", hint="I could not agree more"),
    Option("nuh", "Nuh-uh.", hint="I could not agree less"),
    Option("huh", "Huh?", hint="Could you point more slowly?"),
    Option("hmm", "Hmmmm…", hint="A thought may be on its way"),
    Option("ooga", "Ooga booga!", hint="Follow me"),
    Option("waaagh", "WAAAAGH!", hint="Charge"),
    Option("grr", "Grrrrr.", hint="I will remember this"),
    Option("hur", "Hur hur hur.", hint="Your misfortune delights me"),
    Option("nyah", "Nyah nyah!", hint="You missed"),
    Option("pfft", "Pfft.", hint="My grandmother throws harder"),
    Option("bonk", "Bonk!", hint="The case for the club"),
    Option("oof", "Oof.", hint="That will leave a mark"),
    Option("uh-oh", "Uh-oh.", hint="It is bigger than it looked"),
    Option("aieee", "AIEEEE!", hint="I am leaving now"),
    Option("psst", "Psst!", hint="I have a plan, of sorts"),
    Option("shh", "Shhh…", hint="It has not seen us"),
    Option("oops", "Oops.", hint="That was not the plan"),
    Option("nom", "Om nom nom.", hint="Dinner is served"),
    Option("zzz", "Zzzzz…", hint="It is still your turn"),
    Option("boo-hoo", "Boo-hoo.", hint="He owed me a rock"),
    Option("hunga", "Hunga hunga HO!", hint="Victory"),
    Option("mwah", "Mwah.", hint="Well played"),
)
"""The label is what is said."""

PICTOGRAPHS = (
    Option("me", "Me", "🙋"),
    Option("you", "You", "🫵"),
    Option("yes", "Good", "👍"),
    Option("no", "Bad", "👎"),
    Option("left", "Left", "👈"),
    Option("right", "Right", "👉"),
    Option("up", "Up", "👆"),
    Option("down", "Down", "👇"),
    Option("go", "Go", "👣"),
    Option("stop", "Stop", "✋"),
    Option("run", "Run", "💨"),
    Option("throw", "Throw", "🪨"),
    Option("shoot", "Shoot", "🏹"),
    Option("fight", "Fight", "👊"),
    Option("hide", "Hide", "🌳"),
    Option("look", "Look out", "👀"),
    Option("beast", "Big beast", "🦣"),
    Option("teeth", "Big teeth", "🦖"),
    Option("dog", "Dog", "🐕"),
    Option("meat", "Meat", "🍖"),
    Option("home", "Home", "🔥"),
    Option("heal", "Heal", "💩"),
    Option("magic", "Dance", "🪶"),
    Option("friend", "Friend", "🤝"),
    Option("dead", "Dead", "💀"),
)
"""The emoji is what is said. The label, its meaning, is for the menu alone."""

SONG = (
    Option("song-ooga", "Ooga", "🔥"),
    Option("song-hunga", "HUNGA!", "🦴"),
    Option("song-wumba", "Wumba", "🥁"),
    Option("song-hum", "Hmmm-ba", "🌙"),
    Option("song-wah", "WAH!", "⚡"),
    Option("song-eeya", "Eee-ya!", "🙌"),
)
"""For chants. The label and the emoji are both sung."""

SAID = {option.key: option.emoji or option.label for option in (*GRUNTS, *PICTOGRAPHS)}
SUNG = SAID | {option.key: f"{option.label} {option.emoji}" for option in SONG}
