from PIL import Image

from cavegame.render.picture_cache import PictureCache


def test_a_full_cache_drops_the_picture_unused_for_longest():
    painted = []

    @PictureCache(megabytes=0.1)
    def swatch(colour):
        painted.append(colour)
        return Image.new("RGB", (100, 100), colour)

    for colour in ["red", "blue", "red", "green", "red", "blue"]:
        swatch(colour)
    assert painted == ["red", "blue", "green", "blue"]


def test_painters_that_share_a_cache_keep_their_own_pictures():
    cache = PictureCache(megabytes=1)
    wide, tall = cache(lambda n: Image.new("L", (n, 1))), cache(lambda n: Image.new("L", (1, n)))
    assert (wide(5).size, tall(5).size) == ((5, 1), (1, 5))


def test_a_picture_too_big_to_keep_is_still_painted():
    assert PictureCache(megabytes=0.01)(lambda: Image.new("RGB", (200, 200)))().size == (200, 200)
