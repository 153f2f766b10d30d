"""A puzzle, its id, and the record that stands for it."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solitaire.dealing import Deal
from solitaire.engine import play
from solitaire.games import GAMES
from solitaire.moves import Move, parse_move, spell_moves
from solitaire.position import Position
from solitaire.puzzles.goals import Goal, goal_from_json, goal_to_json
from solitaire.puzzles.themes import Theme
from solitaire.rules import Rules

# No vowels, so that an id spells no word, and nothing that looks like 0 or 1.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_SIGNS = _LETTERS + "23456789"
ID_LENGTH = 8


@dataclass(frozen=True)
class Puzzle:
    id: str
    rules: Rules
    deal: Deal
    lead_in: tuple[Move, ...]  # from the deal to the puzzle's position
    goal: Goal
    solution: tuple[Move, ...]  # no line is shorter, and the game can be won after it
    rating: int
    themes: tuple[Theme, ...]  # the main one first

    @cached_property
    def position(self) -> Position:
        return play(self.deal.start(self.rules), self.lead_in)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "game": self.rules.slug,
            "goal": goal_to_json(self.goal),
            "solution": list(map(str, self.solution)),
            "rating": self.rating,
            "themes": [theme.value for theme in self.themes],
            "deal": self.deal.to_json(),
            "moves": list(map(str, self.lead_in)),
        }

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "Puzzle":
        """Read what `to_json` wrote. It is not for people's files."""
        return cls(
            written["id"],
            GAMES[written["game"]],
            Deal.from_json(written["deal"]),
            tuple(map(parse_move, written["moves"])),
            goal_from_json(written["goal"]),
            tuple(map(parse_move, written["solution"])),
            written["rating"],
            tuple(map(Theme, written["themes"])),
        )


def puzzle_id(rules: Rules, deal: Deal, lead_in: tuple[Move, ...], goal: Goal) -> str:
    """A digest of what the player is asked, so an id can never come to mean another puzzle. It starts with a letter."""
    content = json.dumps([rules.slug, deal.to_json(), spell_moves(lead_in), goal_to_json(goal)], sort_keys=True)
    number, text = int.from_bytes(hashlib.sha256(content.encode()).digest()), ""
    while len(text) < ID_LENGTH:
        signs = _SIGNS if text else _LETTERS
        number, at = divmod(number, len(signs))
        text += signs[at]
    return text
