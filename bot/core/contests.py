"""What is ranked by the day: each first-tier game's deal, and the three puzzles."""

from typing import NamedTuple

from solitaire.games import FIRST_TIER, GAMES
from solitaire.rules import Rules
from solitaire.words.phrase import Phrase, markc
from solitaire.words.translate import translate

PUZZLES_A_DAY, TRIES_A_PUZZLE = 3, 3


class DailyPuzzles(NamedTuple):
    """It stands wherever a daily's game can. In its results, `home` counts puzzles solved, and `moves` tries."""

    slug: str
    name: Phrase

    def worded(self) -> str:
        return translate(self.name)


PUZZLES = DailyPuzzles("puzzles", markc("game to choose", "Puzzles"))
Contest = Rules | DailyPuzzles
CONTESTS: tuple[Contest, ...] = (PUZZLES, *FIRST_TIER)


def contest_of(slug: str) -> Contest:
    return PUZZLES if slug == PUZZLES.slug else GAMES[slug]


def full_marks(slug: str) -> int:
    """The `home` of a result that is a win."""
    return PUZZLES_A_DAY if slug == PUZZLES.slug else GAMES[slug].cards
