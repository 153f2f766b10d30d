"""The colours of every picture, and the decks that a player can choose."""

from enum import StrEnum

from solitaire.rules import Build, Rules

Colour = tuple[int, int, int]
Inks = tuple[Colour, ...]  # one for each suit, in the order of `Suit`

# Channels are multiples of four: Pillow drops two bits when it looks a colour up in a palette.
FELT = (20, 88, 68)
FELT_LINE = (60, 128, 104)
RAIL = (12, 56, 48)
RAIL_LINE = (68, 124, 104)
SHADOW = (4, 28, 24)
CREAM = (236, 228, 196)
GOLD = (240, 188, 68)
BRONZE = (176, 124, 36)
SKY = (72, 200, 252)
WINE = (132, 28, 48)
ROSE = (176, 68, 80)
SKIN = (252, 216, 180)

PAPER = (252, 252, 248)
DULL_PAPER = (220, 224, 216)
GOLD_PAPER = (252, 236, 168)
SKY_PAPER = (196, 236, 252)
MIST = (216, 228, 232)
EDGE = (148, 156, 148)

BLACK = (24, 24, 32)
RED = (204, 24, 40)
GREEN = (8, 124, 56)
BLUE = (16, 88, 212)
NAVY = (20, 56, 136)
ORANGE = (228, 100, 0)


class Deck(StrEnum):
    TWO_COLOUR = "two-colour"
    FOUR_COLOUR = "four-colour"


def inks_for(deck: Deck, rules: Rules) -> Inks:
    if deck == Deck.TWO_COLOUR:
        return (BLACK, RED, RED, BLACK)
    if rules.build is Build.ALTERNATE:  # two warm suits and two dark ones, so that red and black stay obvious
        return (NAVY, ORANGE, RED, BLACK)
    return (GREEN, BLUE, RED, BLACK)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
