"""The puzzles that ship with the bot: gzipped text for each game in data/puzzles, written by `thieves puzzle-bank`.

A line `deal NUMBER MOVES...` holds a numbered deal's game as far as its last puzzle. Each of its puzzles follows as
`ID RATING THEME,THEME MOVES_BEFORE GOAL SOLUTION...`, where a goal is a card, a number of columns or `win`.
"""

import gzip
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from solitaire.cards import CARDS_BY_CODE
from solitaire.dealing import numbered_deal
from solitaire.games import EIGHT_OFF, FORTY_AND_EIGHT, FORTY_THIEVES, FREECELL, GAMES, JOSEPHINE
from solitaire.moves import parse_moves, spell_moves
from solitaire.puzzles.goals import EmptyColumns, Finish, GetHome, Goal
from solitaire.puzzles.puzzle import Puzzle
from solitaire.puzzles.themes import Theme

FOLDER = Path(__file__).with_name("puzzles")
PUZZLE_GAMES = (FORTY_THIEVES, FORTY_AND_EIGHT, JOSEPHINE, EIGHT_OFF, FREECELL)


class Entry(NamedTuple):
    id: str
    slug: str
    rating: int
    themes: tuple[Theme, ...]
    length: int


class _Shelved(NamedTuple):
    slug: str
    game: str  # the deal's line
    line: str


def entries() -> Sequence[Entry]:
    """Every shipped puzzle, without dealing a card."""
    return _entries(FOLDER)


def find(id: str) -> Puzzle | None:
    """In upper or lower case."""
    shelved = _read(FOLDER).get(id.strip().lower())
    return _unpack(shelved) if shelved else None


def last_deal(slug: str) -> int:
    """The highest number that a shipped puzzle comes from, or 0."""
    return max((int(each.game.split(" ", 2)[1]) for each in _read(FOLDER).values() if each.slug == slug), default=0)


def extend_bank(slug: str, deals: Mapping[int, Sequence[Puzzle]]) -> Path:
    """Add the puzzles of some numbered deals, each cut from one game. Those that are there already stay as they are."""
    path = FOLDER / f"{slug}.txt.gz"
    lines = [*_lines(path), *(line for number, puzzles in deals.items() for line in _spell(number, puzzles))]
    draft = path.with_suffix(".new")
    draft.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode("ascii"), mtime=0))
    draft.replace(path)
    _read.cache_clear()
    _entries.cache_clear()
    return path


def _spell(number: int, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    if puzzles:
        yield f"deal {number} {spell_moves(max((puzzle.lead_in for puzzle in puzzles), key=len))}"
    for puzzle in puzzles:
        about = f"{puzzle.id} {puzzle.rating} {','.join(puzzle.themes)}"
        yield f"{about} {len(puzzle.lead_in)} {_spell_goal(puzzle.goal)} {spell_moves(puzzle.solution)}"


def _spell_goal(goal: Goal) -> str:
    return goal.card.code if isinstance(goal, GetHome) else str(goal.count) if isinstance(goal, EmptyColumns) else "win"


def _goal(word: str) -> Goal:
    return Finish() if word == "win" else EmptyColumns(int(word)) if word.isdecimal() else GetHome(CARDS_BY_CODE[word])


def _lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode("ascii").splitlines() if path.exists() else []


@cache
def _read(folder: Path) -> dict[str, _Shelved]:
    found, game = {}, ""
    for rules in PUZZLE_GAMES:
        for line in _lines(folder / f"{rules.slug}.txt.gz"):
            if (name := line.partition(" ")[0]) == "deal":
                game = line
            else:
                found[name] = _Shelved(rules.slug, game, line)
    return found


@cache
def _entries(folder: Path) -> tuple[Entry, ...]:
    found = []
    for name, (slug, _, line) in _read(folder).items():
        _, rating, themes, _, _, *solution = line.split()
        found.append(Entry(name, slug, int(rating), _themes(themes), len(solution)))
    return tuple(found)


@cache
def _themes(word: str) -> tuple[Theme, ...]:
    return tuple(map(Theme, word.split(",")))


@lru_cache(maxsize=256)  # a puzzle that is being played then keeps its position
def _unpack(shelved: _Shelved) -> Puzzle:
    rules, (_, number, moves) = GAMES[shelved.slug], shelved.game.split(" ", 2)
    name, rating, themes, before, goal, solution = shelved.line.split(" ", 5)
    deal, lead_in = numbered_deal(rules, int(number)), parse_moves(moves)[: int(before)]
    return Puzzle(name, rules, deal, lead_in, _goal(goal), parse_moves(solution), int(rating), _themes(themes))
