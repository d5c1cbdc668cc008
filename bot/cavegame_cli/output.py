"""Writing files for the person at the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cavegame.render.scene import Scene, encode
from cavegame.rules.refusals import Refusal

_JPEG, _OTHERS = (".jpg", ".jpeg"), (".png", ".webp")


@contextmanager
def writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{file} cannot be written: {error.strerror or error}.") from None


def check_picture_name(file: Path) -> None:
    if file.suffix.lower() not in (*_JPEG, *_OTHERS):
        raise Refusal(
            f"The name {file} does not say what kind of picture to write. End it in .jpg, .png or .webp."
        )


def save_picture(scene: Scene, file: Path) -> None:
    check_picture_name(file)
    with writing(file):
        if file.suffix.lower() in _JPEG:
            file.write_bytes(encode(scene))
        else:
            scene.draw().save(file)
