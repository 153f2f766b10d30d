"""The games, each as a difference from a relative."""

from dataclasses import replace
from typing import Any

from solitaire.rules import Build, Empty, Group, Rules


def _grid(columns: int, depth: int, face_down: int = 0) -> dict[str, Any]:
    return {"depths": (depth,) * columns, "face_down": (face_down,) * columns}


def _stairs(columns: int) -> dict[str, Any]:
    return {"depths": tuple(range(1, columns + 1)), "face_down": tuple(range(columns))}


def _like(parent: Rules, slug: str, name: str, *aliases: str, **changes: Any) -> Rules:
    return replace(parent, slug=slug, name=name, aliases=aliases, easy=None, **changes)


def _eased(rules: Rules, **changes: Any) -> Rules:
    return replace(rules, easy=replace(rules, **changes))


FORTY_THIEVES = Rules(
    slug="forty-thieves",
    name="Forty Thieves",
    aliases=(
        "40 Thieves",
        "Napoleon at St Helena",
        "Napoleon at Saint Helena",
        "Big Forty",
        "Le Cadran",
        "Roosevelt at San Juan",
    ),
    decks=2,
    build=Build.SUIT,
    group=Group.NONE,
    empty=Empty.ANY,
    **_grid(10, 4),
)
FORTY_AND_EIGHT = _like(
    FORTY_THIEVES, "forty-and-eight", "Forty & Eight", "40 and 8", "Forty Eight", **_grid(8, 5), passes=2
)
JOSEPHINE = _like(FORTY_THIEVES, "josephine", "Josephine", group=Group.RUN)
STREETS = _like(FORTY_THIEVES, "streets", "Streets", build=Build.ALTERNATE)
NUMBER_TEN = _like(STREETS, "number-ten", "Number Ten", "Number 10", **_grid(10, 4, 2), group=Group.RUN)
WESTCLIFF = _like(NUMBER_TEN, "westcliff", "Westcliff", decks=1, **_grid(10, 3, 2))
KLONDIKE = _like(
    WESTCLIFF,
    "klondike",
    "Klondike",
    "Solitaire",
    "Patience",
    "Draw one",
    "Klondike draw 1",
    **_stairs(7),
    empty=Empty.KING,
    passes=None,
)
KLONDIKE_3 = _like(KLONDIKE, "klondike-3", "Klondike (draw three)", "Klondike draw 3", "Draw three", draw=3)
HARP = _eased(_like(KLONDIKE, "harp", "Harp", "Double Klondike", decks=2, **_stairs(9), passes=3), passes=None)
YUKON = _like(KLONDIKE, "yukon", "Yukon", depths=(1, 6, 7, 8, 9, 10, 11), group=Group.ANY, passes=1)
FREECELL = _like(STREETS, "freecell", "FreeCell", decks=1, depths=(7,) * 4 + (6,) * 4, face_down=(0,) * 8, cells=4)
BAKERS_GAME = _like(FREECELL, "bakers-game", "Baker's Game", build=Build.SUIT)
EIGHT_OFF = _eased(
    _like(
        BAKERS_GAME,
        "eight-off",
        "Eight Off",
        "8 Off",
        **_grid(8, 6),
        empty=Empty.KING,
        cells=8,
        dealt_cells=(0, 2, 4, 6),
    ),
    empty=Empty.ANY,
)

# These have a daily deal and the largest banks.
FIRST_TIER = (FORTY_THIEVES, FORTY_AND_EIGHT, JOSEPHINE, WESTCLIFF, EIGHT_OFF, HARP, YUKON, KLONDIKE, KLONDIKE_3)
SECOND_TIER = (
    _like(FORTY_THIEVES, "limited", "Limited", **_grid(12, 3)),
    _like(STREETS, "maria", "Maria", "Maria Luisa", **_grid(9, 4)),
    STREETS,
    NUMBER_TEN,
    _like(NUMBER_TEN, "rank-and-file", "Rank and File", "Dress Parade", **_grid(10, 4, 3)),
    _like(STREETS, "emperor", "Emperor", **_grid(10, 4, 3)),
    _like(FORTY_THIEVES, "indian", "Indian", **_grid(10, 3, 1), build=Build.OTHER_SUIT),
    _like(FORTY_THIEVES, "busy-aces", "Busy Aces", **_grid(12, 1)),
    _like(FORTY_THIEVES, "san-juan-hill", "San Juan Hill", aces_home=True),
    _like(JOSEPHINE, "napoleons-square", "Napoleon's Square", **_grid(12, 4)),
    _like(FORTY_THIEVES, "midshipman", "Midshipman", **_grid(9, 4, 2), build=Build.OTHER_SUIT),
    _like(JOSEPHINE, "double-rail", "Double Rail", **_grid(5, 1), build=Build.ANY_SUIT),
    _like(FORTY_THIEVES, "sixty-thieves", "Sixty Thieves", "60 Thieves", decks=3, **_grid(12, 5)),
    FREECELL,
    BAKERS_GAME,
)
GAMES = {rules.slug: rules for rules in FIRST_TIER + SECOND_TIER}
