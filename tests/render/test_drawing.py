import asyncio
import struct
import sys
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from cavegame.render.drawing import shrink
from cavegame.render.shrinking import shrunk
from cavegame.rules.refusals import Refusal


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


async def sent(upload, owner="Ann", after=None):
    async def fetch():
        if after:
            await after.wait()
        return upload

    return Image.open(BytesIO(await shrink(fetch, owner)))


def vast_webp():
    """A lossless picture of one colour needs no more bytes to be larger."""
    file = bytearray(saved(Image.new("RGB", (8, 8)), "WEBP", lossless=True))
    struct.pack_into("<I", file, 21, 4899 | 4899 << 14)
    return bytes(file)


def vast_progressive_jpeg():
    file = bytearray(saved(Image.new("RGB", (16, 16)), "JPEG", progressive=True))
    struct.pack_into(">HH", file, file.index(b"\xff\xc2") + 5, 9000, 9000)
    return bytes(file)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
@pytest.mark.parametrize("inks", [["white"], ["black"], ["yellow"], ["white", "black"]])
def test_any_ink_on_a_clear_ground_can_be_seen(inks, mode):
    drawn = Image.new("RGBA", (96, 32))
    for at, ink in enumerate(inks):
        drawn.paste(ink, (32 * at, 0, 32 * at + 32, 32))
    shown = Image.open(BytesIO(shrunk(saved(drawn.convert(mode), "PNG")))).convert("L")
    for at in range(len(inks)):
        assert abs(shown.getpixel((32 * at + 16, 16)) - shown.getpixel((80, 16))) > 80


async def test_a_photo_of_fifty_megapixels_is_kept_upright_and_without_its_details():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Flint"})
    kept = await sent(saved(Image.new("L", (8160, 6120)), "JPEG", exif=exif))
    assert kept.size == (480, 640)
    assert not kept.getexif()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the memory.")
@pytest.mark.parametrize("upload", [vast_webp, vast_progressive_jpeg])
async def test_a_tiny_file_that_needs_much_memory_is_refused(upload):
    with pytest.raises(Refusal, match="too large to unpack"):
        await sent(upload())


async def test_one_persons_uploads_hold_up_nobody_else():
    upload, arrived = saved(Image.new("RGB", (9, 9)), "PNG"), asyncio.Event()
    slow = asyncio.create_task(sent(upload, after=arrived))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="your last drawing"):
        await sent(upload)
    assert (await sent(upload, "Bob")).size == (9, 9)
    arrived.set()
    assert (await slow).size == (9, 9)
