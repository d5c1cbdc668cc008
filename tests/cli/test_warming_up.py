from cavegame.games.registry import KITS
from cavegame.render.steps import Step, one_step
from cavegame.scenarios import catalogue
from cavegame.simulate import opening_scene
from cavegame_cli import running


async def test_after_the_warm_up_no_built_in_scenario_waits_for_its_backdrop():
    await running._warm_up()
    scenes = {name: opening_scene(catalogue.built_in(KITS, name)) for name in catalogue.names()}
    assert [name for name, scene in scenes.items() if one_step(scene.draw) is Step.UNFINISHED] == []
