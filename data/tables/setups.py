"""What a puzzle or a lesson starts from. It is stored in a game's row, in place of a deal."""

import json
from functools import lru_cache
from typing import NamedTuple

from solitaire.cards import CARDS_BY_CODE, parse_cards
from solitaire.moves import Move, parse_moves, spell_moves
from solitaire.position import Cards, Position
from solitaire.puzzles.goals import Goal, goal_from_json, goal_to_json
from solitaire.rules import Rules

_OPENING = '{"setup":'


class Setup(NamedTuple):
    id: str
    position: Position
    goal: Goal
    solution: tuple[Move, ...]  # its length is the budget of moves


def is_setup(stored: str) -> bool:
    return stored.startswith(_OPENING)


def write_setup(setup: Setup) -> str:
    position = setup.position
    written = {
        "setup": setup.id,
        "goal": goal_to_json(setup.goal),
        "solution": spell_moves(setup.solution),
        "columns": [_spelled(cards) for cards in position.columns],
        "face_down": position.face_down,
        "stock": _spelled(position.stock),
        "waste": _spelled(position.waste),
        "cells": [card and card.code for card in position.cells],
        "foundations": position.foundations,
        "pass": position.pass_number,
    }
    return json.dumps(written, separators=(",", ":"))


@lru_cache(maxsize=1024)  # every turn of a puzzle asks for its goal
def read_setup(stored: str, rules: Rules) -> Setup:
    written = json.loads(stored)
    position = Position(
        rules,
        tuple(map(parse_cards, written["columns"])),
        tuple(written["face_down"]),
        parse_cards(written["stock"]),
        parse_cards(written["waste"]),
        tuple(CARDS_BY_CODE[code] if code else None for code in written["cells"]),
        tuple(written["foundations"]),
        written["pass"],
    )
    return Setup(written["setup"], position, goal_from_json(written["goal"]), parse_moves(written["solution"]))


def _spelled(cards: Cards) -> str:
    return " ".join(card.code for card in cards)
