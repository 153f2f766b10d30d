"""The graded deals that ship with the bot: a text file for each game in data/deals, written by `thieves bank`."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solitaire.rules import GRADED_LEVELS, Level
from solitaire.solver.results import Cutoffs

FOLDER = Path(__file__).with_name("deals")
NUMBER_LIMIT = 1_000_000  # every shipped deal's number is lower

_HEADING = "# Written by `thieves bank`. The cutoffs of ease between levels, then each level's deals as number:par.\n"
_DEALS_A_LINE = 10


class BankedDeal(NamedTuple):
    number: int  # for `numbered_deal`
    par: int


def shipped(slug: str, level: Level) -> Sequence[BankedDeal]:
    """Empty for a game that has no bank yet."""
    return _read(FOLDER, slug)[1].get(level, ())


def cutoffs(slug: str) -> Cutoffs | None:
    """What graded the shipped deals, and so grades all later ones."""
    return _read(FOLDER, slug)[0]


def write_bank(slug: str, levels: Cutoffs, deals: Mapping[Level, Sequence[BankedDeal]]) -> Path:
    lines = [f"cutoffs {levels.normal} {levels.easy}\n"]
    for level in GRADED_LEVELS:
        words = [f"{deal.number}:{deal.par}" for deal in deals[level]]
        lines += [f"{level} {' '.join(words[at : at + _DEALS_A_LINE])}\n" for at in range(0, len(words), _DEALS_A_LINE)]
    draft = FOLDER / f"{slug}.new"
    draft.write_text(_HEADING + "".join(lines), "ascii", newline="\n")
    path = draft.replace(FOLDER / f"{slug}.txt")
    _read.cache_clear()
    return path


@cache
def _read(folder: Path, slug: str) -> tuple[Cutoffs | None, dict[Level, tuple[BankedDeal, ...]]]:
    path = folder / f"{slug}.txt"
    if not path.exists():
        return None, {}
    (_, *levels), *rows = (line.split() for line in path.read_text("ascii").splitlines() if not line.startswith("#"))
    deals = {
        level: tuple(BankedDeal(*map(int, word.split(":"))) for name, *words in rows if name == level for word in words)
        for level in GRADED_LEVELS
    }
    return Cutoffs(*map(float, levels)), deals
