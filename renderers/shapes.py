"""Smooth masks of outlines, boxes, suits and lettering. Masks are shared, so never draw on one."""

import re
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from solitaire.cards import Suit

Point = tuple[float, float]
Box = tuple[int, int, int, int]

OVERSAMPLE = 4  # Pillow does not smooth shapes, so they are drawn large and reduced
_CURVE_POINTS = 12
FONT_FILE = str(files("fontpkg_roboto_condensed") / "files" / "RobotoCondensed[wght].ttf")
_CAP_HEIGHT = 0.711  # of the font's size
_NARROWEST = 0.72  # of their own width, below which words are hard to read

# Outlines are SVG paths in a box of 100 by 100. One that ends in "=" is a left half, to be mirrored.
SUITS = {
    Suit.CLUBS: "M50 0 C37 0 28 10 28 22 C28 32 34 39 43 49 C36 42 29 39 21 39 C9 39 0 48 0 60 "
    "C0 73 9 82 21 82 C32 82 41 76 46 65 C46 82 41 92 31 100 L50 100 =",
    Suit.DIAMONDS: "M50 0 C39 18 25 36 9 50 C25 64 39 82 50 100 =",
    Suit.HEARTS: "M50 98 C43 85 30 73 18 59 C8 48 1 39 1 28 C1 13 12 3 26 3 C38 3 47 11 50 23 =",
    Suit.SPADES: "M50 0 C42 14 29 25 18 36 C9 45 5 52 5 61 C5 74 14 81 25 81 C34 81 42 77 46 70 "
    "C45 83 41 92 31 100 L50 100 =",
}
ARROW_DOWN = "M50 4 L36 4 L36 48 L10 48 L50 96 ="
ARROW_AROUND = (
    "M50 96 C26 96 6 76 6 52 C6 28 26 8 50 8 C61 8 71 12 79 19 L92 6 L92 45 L53 45 L68 30 C63 26 57 23 50 23 "
    "C34 23 21 36 21 52 C21 68 34 81 50 81 C63 81 73 73 77 61 L92 65 C86 83 70 96 50 96"
)
PADLOCK = "M50 2 C34 2 24 13 24 28 L24 44 L12 44 L12 98 L50 98 L50 44 L37 44 L37 28 C37 20 42 15 50 15 ="
SPARKLE = "M50 0 C46 32 32 46 0 50 C32 54 46 68 50 100 ="


def trace(outline: str) -> list[Point]:
    """The corners of a polygon that follows an outline of M, L and C commands."""
    points: list[Point] = []
    for command, text in re.findall(r"([MLC])([^MLC=]+)", outline):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _curve(points[-1], *given) if command == "C" else given
    if outline.endswith("="):
        points += [(100 - x, y) for x, y in reversed(points)]
    return points


def _curve(*controls: Point) -> list[Point]:
    a, b, c, d = (complex(*control) for control in controls)
    shares = (count / _CURVE_POINTS for count in range(1, _CURVE_POINTS + 1))
    spots = ((1 - s) ** 3 * a + 3 * (1 - s) ** 2 * s * b + 3 * (1 - s) * s**2 * c + s**3 * d for s in shares)
    return [(spot.real, spot.imag) for spot in spots]


@lru_cache(maxsize=128)
def shape(outline: str, size: int) -> Image.Image:
    mask = Image.new("L", (size * OVERSAMPLE,) * 2)
    scale = (mask.width - 1) / 100
    ImageDraw.Draw(mask).polygon([(x * scale + 0.5, y * scale + 0.5) for x, y in trace(outline)], fill=255)
    return mask.reduce(OVERSAMPLE)


@lru_cache(maxsize=64)
def rounded(width: int, height: int, radius: int, line: int = 0) -> Image.Image:
    """A box with round corners: filled, or only a line of that width."""
    mask = Image.new("L", (width * OVERSAMPLE, height * OVERSAMPLE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * OVERSAMPLE, None if line else 255, 255, line * OVERSAMPLE)
    return mask.reduce(OVERSAMPLE)


@lru_cache(maxsize=96)
def font(cap_height: int) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(FONT_FILE, cap_height / _CAP_HEIGHT, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([700])
    return face


def drawable(text: str) -> str:
    """The font lacks the narrow space that French puts in numbers and before some punctuation."""
    return text.replace("\N{NARROW NO-BREAK SPACE}", " ")


@lru_cache(maxsize=512)
def lettering(text: str, cap_height: int, max_width: int = 2000) -> Image.Image:
    """Text, narrowed if it must be. Equal room above and below the capitals lets it be centred like a shape."""
    text = drawable(text)
    left, top, right, bottom = font(cap_height).getbbox(text, anchor="ls")
    spare = int(max(cap_height // 3, -top - cap_height, bottom))  # an accent can need more
    mask = Image.new("L", (max(1, int(right - left)), cap_height + 2 * spare))
    ImageDraw.Draw(mask).text((-left, spare + cap_height), text, 255, font(cap_height), anchor="ls")
    return mask.resize((max_width, mask.height), Image.Resampling.HAMMING) if mask.width > max_width else mask


def size_to_fit(text: str, cap_height: int, width: float) -> int:
    """The largest height of capitals, up to that one, at which the text is no wider."""
    while cap_height > 1 and (length := font(cap_height).getlength(drawable(text))) > width:
        cap_height = max(1, min(cap_height - 1, int(cap_height * width / length)))
    return cap_height


@lru_cache(maxsize=256)
def fitted_text(text: str, cap_height: int, max_width: int) -> Image.Image:
    """Lettering for words, whose length depends on the language: narrowed a little, and then made smaller."""
    return lettering(text, size_to_fit(text, cap_height, max_width / _NARROWEST), max_width)


def put(picture: Image.Image, mask: Image.Image, x: int, y: int, fill: int | tuple[int, ...] = 255) -> None:
    """Paint through a mask that is centred on a point."""
    picture.paste(fill, (x - mask.width // 2, y - mask.height // 2), mask)
