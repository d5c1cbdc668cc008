"""What a game leaves: its story, its record and its replay."""

from cavegame.rules.events import TURN
from cavegame_web.messages import File
from cavegame_web.page import Page, Text, back, blocks
from cavegame_web.routes import action, page
from cavegame_web.visit import Visit


@page("story")
async def story(visit: Visit, id: str) -> Page:
    lines = await visit.site.service.story(id, await visit.actor(id))
    told = (Text(line.text, "heading" if line.event.kind == TURN else "plain") for line in lines if line.text)
    ending = (await visit.views(id)).public.ending
    return Page(
        title="The story",
        main=blocks(*told, None if ending in [line.text for line in lines] else ending),
        bar=(back(f"game/{id}"),),
    )


@action
async def record(visit: Visit, id: str) -> File:
    file, _ = await visit.site.service.record_file(id, await visit.actor(id))
    return File(f"cavegame-{id}.json", file)


@action
async def replay(visit: Visit, id: str) -> File:
    actor = await visit.actor(id)
    with visit.site.app.slow_lane.place_for(actor.id, making=("replay", id)):
        _, film = await visit.site.service.replay(id, actor)
    return File(f"cavegame-{id}.gif", film)
