"""The one palette that boards are drawn in.

A sprite is an "L" image whose values are indexes into the palette, so that a board is nothing but byte copies.
"""

from functools import lru_cache
from itertools import chain

from PIL import Image

from renderers import themes as t
from renderers.themes import Colour, blend

_INKS = (t.BLACK, t.RED, t.GREEN, t.BLUE, t.NAVY, t.ORANGE)
# Colours that meet along an edge, and how many shades smooth that edge.
_RAMPS = (
    *((t.PAPER, ink, 4) for ink in _INKS),
    *((paper, ink, 4) for paper in (t.DULL_PAPER, t.GOLD_PAPER, t.SKY_PAPER) for ink in _INKS),
    *((ground, colour, 4) for ground in (t.FELT, t.RAIL) for colour in (t.CREAM, t.GOLD, t.SKY, t.SHADOW)),
    *((t.GOLD, ink, 2) for ink in _INKS),
    *((t.FELT, ink, 2) for ink in (t.RED, t.ROSE, t.PAPER)),
    *((t.WINE, colour, 4) for colour in (t.ROSE, t.PAPER, t.GOLD)),
    *((t.SKIN, colour, 3) for colour in (t.BLACK, t.BRONZE, t.RED)),
    (t.FELT, t.FELT_LINE, 3),
    (t.RAIL, t.RAIL_LINE, 3),
    (t.PAPER, t.EDGE, 4),
    (t.PAPER, t.GOLD, 3),
    (t.PAPER, t.MIST, 1),
    (t.GOLD, t.BRONZE, 2),
    (t.SKY_PAPER, t.SKY, 2),
)
_COLOURS = tuple(
    dict.fromkeys(blend(a, b, shade / (shades + 1)) for a, b, shades in _RAMPS for shade in range(shades + 2))
)
PALETTE = bytes(chain.from_iterable(_COLOURS))
SPARE_INDEX = len(_COLOURS)  # no sprite uses it

_REFERENCE = Image.new("P", (1, 1))
_REFERENCE.putpalette(PALETTE)
_EDGE_SHADES = 5


def index_of(colour: Colour) -> int:
    return _COLOURS.index(colour)


def to_sprite(picture: Image.Image) -> Image.Image:
    """The nearest that the palette comes to an RGB picture."""
    matched = picture.quantize(palette=_REFERENCE, dither=Image.Dither.NONE)
    return Image.frombytes("L", picture.size, matched.tobytes())


def to_rgb(sprite: Image.Image) -> Image.Image:
    coloured = sprite.copy()
    coloured.putpalette(PALETTE)
    return coloured.convert("RGB")


def stamp(mask: Image.Image, ink: Colour, ground: Colour) -> Image.Image:
    """A sprite of one ink on one ground; far quicker than `to_sprite`."""
    return Image.frombytes("L", mask.size, mask.tobytes().translate(_ramp(ink, ground)))


@lru_cache(maxsize=128)
def _ramp(ink: Colour, ground: Colour) -> bytes:
    strip = Image.new("RGB", (_EDGE_SHADES + 1, 1))
    strip.putdata([blend(ground, ink, shade / _EDGE_SHADES) for shade in range(strip.width)])
    shades = to_sprite(strip).tobytes()
    return bytes(shades[round(cover * _EDGE_SHADES / 255)] for cover in range(256))
