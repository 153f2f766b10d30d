"""Ways to read pictures back, and the most crowded position of each game."""

from dataclasses import replace
from io import BytesIO
from itertools import cycle, islice

from PIL import Image

from solitaire.cards import DECK, UNSEEN
from solitaire.rules import Group
from tests.support import layout


def decode(png):
    return Image.open(BytesIO(png)).convert("RGB")


def amount(picture, colour):
    """How many pixels have exactly this colour."""
    return {found: count for count, found in picture.getcolors(1 << 20)}.get(colour, 0)


def won(rules):
    return layout(rules, home=[13] * 4 * rules.decks)


def crowded(rules):
    """The tallest possible last column and the longest waste, both at once."""
    cards, down = cycle(DECK), rules.face_down[-1]
    height = rules.cards if rules.group is Group.ANY else rules.depths[-1] + 12
    empty = layout(rules, home=[5] * 4 * rules.decks)
    return replace(
        empty,
        columns=(*empty.columns[:-1], (UNSEEN,) * down + tuple(islice(cards, height - down))),
        face_down=(*empty.face_down[:-1], down),
        waste=tuple(islice(cards, rules.stock)),
        cells=tuple(islice(cards, rules.cells)),
    )
