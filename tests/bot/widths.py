"""How wide a row of buttons is in simcord's imitation of Discord, with its font and its padding."""

from functools import cache
from importlib.resources import files

from PIL import ImageFont

PHONE = 324  # pixels for a message, on a screen 412 wide
_PADDING, _GAP, _SUIT = 24, 8, 9


@cache
def _font():
    folder = files("simcord") / "preview" / "static" / "fonts"
    path = next(each for each in folder.iterdir() if each.name.startswith("noto-sans-latin-v"))
    font = ImageFont.truetype(str(path), 140)
    font.set_variation_by_name("Medium")
    return font


def row_width(labels):
    text = "".join(labels).replace("\ufe0e", "")
    letters = "".join(char for char in text if char not in "♣♦♥♠→")
    width = _font().getlength(letters) / 10 + _SUIT * (len(text) - len(letters))
    return round(width + _PADDING * len(labels) + _GAP * (len(labels) - 1))
