"""A saga: how the year stands, the next choice, and the winter."""

from cavegame.club import saga_year
from cavegame.club.saga_ventures import Venture, moon_name, ventures
from cavegame.club.saga_year import MOONS, PLUNDER, WHOLE_BAND, Casualty, Moon, Role, Year
from cavegame.club.sagas import SAGA, Outing, Saga
from cavegame.narration.words import counted, listed
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Part, Picture, Row, Screen, Tone, rows
from cavegame_cogs.screens.text import channel_link, plain, small

_RISKS = ((0.85, "Safe"), (0.65, "Chancy"), (0, "Dangerous"))
_FEAST = 5

INTRODUCTION = Screen.of(
    "### 🔥 A year in your clan's life",
    f"You have {MOONS} moons to store enough meat for the winter. Each moon you choose a hunt or a fight, "
    "and play it here, alone or with friends.",
    "Meat and totems are kept. The wounded miss a game. The dead stay dead.",
    small("Put it down whenever you like. Winter will wait."),
    Row((Button(Do.SAGA_BEGIN.id(), "Begin the year", "🌱", Tone.ONWARD),)),
)
SET_OUT = Screen.of(
    "The clan sets out. The lobby is just below: friends press Join, and you press Start.",
    small("To choose again, press Leave there. Once it has started, giving up loses the moon."),
)


def saga_line(saga: Saga | None) -> str:
    """For `/cavegame me`."""
    if saga is None:
        return "🔥 **Saga**: six games from thaw to winter. You have not begun."
    year, winters = saga.year, f"Winters survived: {saga.winters}."
    if year.over:
        return f"🔥 **Saga**: your clan {'saw the spring' if year.survived else 'went hungry'}. {winters}"
    return f"🔥 **Saga**: {moon_name(len(year.moons))}, with {year.meat} meat in store. {winters}"


def saga_screen(saga: Saga, clan: str, chief: int | None = None) -> Screen:
    """`chief` is given when a friend is looking, who has no say."""
    year = saga.year
    when = "Winter" if year.over else f"{moon_name(len(year.moons))}, moon {len(year.moons) + 1} of {MOONS}"
    story: list[Part] = [
        f"### {'❄️' if year.over else '🔥'} {plain(clan)}: {when}",
        Picture(saga_year.picture(year, clan), _strip(year)),
        *_news(year),
    ]
    if year.over:
        rest = [*_winter(year), small(f"Winters survived: {saga.winters}.")]
    else:
        rest = [*_stores(year), *([_away(saga.outing)] if saga.outing else _offers(year))]
    return Screen.of(*story, *rest, *(_controls(saga) if chief is None else _looking_on(chief)))


def way_back(table: TableView) -> Button | None:
    """For the last board of a saga's game."""
    if table.occasion is None or table.occasion.kind != SAGA:
        return None
    return Button(Do.SAGA.id(detail=table.occasion.key), "On with the year", "🌙", Tone.ONWARD)


def ask_restart(saga: Saga) -> Screen:
    return Screen.of(
        "**Give up this year?** Its meat is lost, a game of it that is still open counts for nothing, "
        "and you begin again at the thaw.",
        *rows(
            [
                Button(Do.SAGA.id(), "Keep going"),
                Button(Do.SAGA_BEGIN.id(prompt=saga.step), "Give up the year", tone=Tone.DANGER),
            ]
        ),
    )


def _strip(year: Year) -> str:
    done = [f"{ventures()[moon.venture].emoji}{'✓' if moon.won else '✗'}" for moon in year.moons]
    return " ".join([*done, *["🌑"] * (MOONS - len(done)), "❄️"])


def _news(year: Year) -> list[str]:
    if not year.moons:
        return []
    moon = year.moons[-1]
    told = (
        _result(moon),
        moon.plundered and f"The neighbours took back {moon.plundered} meat.",
        moon.dead and f"We buried {_names(moon.dead)}.",
        moon.recruits and f"The clan found {counted(moon.recruits, 'recruit')}.",
    )
    return [" ".join(sentence for sentence in told if isinstance(sentence, str))]


def _result(moon: Moon) -> str:
    title, verdict = ventures()[moon.venture].title, "a triumph" if moon.won else "we do not speak of it"
    return f"📜 **Last moon.** {title}: {verdict}, and {moon.meat or 'no'} meat."


def _names(people: tuple[Casualty, ...]) -> str:
    return listed(
        plain(each.name if each.role == "lug" else f"{each.name} the {each.role}") for each in people
    )


def _stores(year: Year) -> list[str]:
    least, most = year.toll
    go = "can go, counting the dog," if year.band[Role.DOG] else "can go,"
    return [
        f"🍖 **{year.meat} meat.** Winter will take {least} to {most}.",
        small(_hardships(year)),
        f"🪨 **{year.band.total()} of {WHOLE_BAND.total()}** {go} with {counted(year.totems, 'totem')}.",
        small(f"Wounded, and staying by the fire: {_names(year.resting)}.") if year.resting else "",
    ]


def _hardships(year: Year) -> str:
    parts = (
        (len(year.empty), counted(len(year.empty), "empty bed")),
        (-year.totems, counted(year.totems, "totem")),
        (-year.shelter, "the dry cave"),
    )
    named = [
        f"{what} ({abs(change)} meat {'more' if change > 0 else 'less'})" for change, what in parts if change
    ]
    return f"That allows for {listed(named)}." if named else ""


def _offers(year: Year) -> list[str]:
    warning = f"Unless you beat the neighbours now, they take back {PLUNDER} meat." if year.feud else ""
    return ["### What shall we do?", warning, *(_offer(year, each) for each in saga_year.choices(year))]


def _offer(year: Year, venture: Venture) -> str:
    risk = next(word for odds, word in _RISKS if saga_year.chance(year, venture) >= odds)
    prizes = (
        f"{venture.meat} meat",
        venture.totems and "a full set of totems",
        venture.recruits and f"up to {venture.recruits} more recruits",
        venture.shelter and f"a cave worth {venture.shelter} more",
    )
    worth = listed(prize for prize in prizes if prize)
    return f"{venture.emoji} **{venture.title}** · {risk} · {worth}\n{small(venture.pitch)}"


def _away(outing: Outing) -> str:
    venture = ventures()[outing.venture]
    return f"{venture.emoji} **{venture.title}** is being played in {channel_link(outing.channel)}."


def _winter(year: Year) -> list[str]:
    toll, _ = year.toll
    spare = year.meat - toll
    if spare >= _FEAST:
        headline, tale = "Fat until spring!", "With nothing to do but eat, somebody invents art."
    elif year.survived:
        headline, tale = "The clan sees the spring!", "The last week is mostly soup, made of a sandal."
    elif spare > -_FEAST:
        headline, tale = "So nearly spring", "The clan must go and be polite to the neighbours."
    else:
        headline, tale = "Winter wins", "The clan eats the bedding, and scatters until the thaw."
    lost = tuple(each for moon in year.moons for each in moon.dead)
    return [
        f"## {headline}",
        f"You stored **{year.meat} meat**, and winter wanted **{toll}**. {tale}",
        small(_hardships(year)),
        small(f"The year's dead: {_names(lost)}." if lost else "Nobody died all year. It will not last."),
    ]


def _controls(saga: Saga) -> list[Part]:
    year = saga.year
    if year.over:
        return [*rows([Button(Do.SAGA_BEGIN.id(prompt=saga.step), "Another year", "🌱", Tone.ONWARD)])]
    restart = Button(Do.SAGA_ASK_RESTART.id(), "Start the year again") if year.moons or saga.outing else None
    if saga.outing:
        return [
            *rows([Button(Do.SAGA_BOARD.id(saga.outing.game), "Back to the game", "▶️", Tone.ONWARD), restart])
        ]
    advised = saga_year.advice(year)
    buttons = [
        Button(
            Do.SAGA_CHOOSE.id(prompt=saga.step, detail=each.key),
            each.title,
            each.emoji,
            Tone.ONWARD if each == advised else Tone.CHOSEN,
        )
        for each in saga_year.choices(year)
    ]
    return [*rows(buttons), small("Green is what the elders would do."), *rows([restart])]


def _looking_on(chief: int) -> list[Part]:
    return [
        small(f"This is <@{chief}>'s saga, so they choose. Grunt your advice, and join the next game."),
        Row((Button(Do.SAGA.id(), "My own saga", "🔥"),)),
    ]
