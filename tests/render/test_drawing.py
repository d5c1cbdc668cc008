from io import BytesIO

import pytest
from PIL import Image

from cavegame.render.drawing import shrink


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
@pytest.mark.parametrize("inks", [["white"], ["black"], ["yellow"], ["white", "black"]])
def test_any_ink_on_a_clear_ground_can_be_seen(inks, mode):
    drawn, file = Image.new("RGBA", (96, 32)), BytesIO()
    for at, ink in enumerate(inks):
        drawn.paste(ink, (32 * at, 0, 32 * at + 32, 32))
    drawn.convert(mode).save(file, "PNG")
    shown = Image.open(BytesIO(shrink(file.getvalue()))).convert("L")
    for at in range(len(inks)):
        assert abs(shown.getpixel((32 * at + 16, 16)) - shown.getpixel((80, 16))) > 80
