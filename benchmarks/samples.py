"""The deals that the solver and the coach are measured on, and how rates are reported."""

import argparse
import gzip
import json
import math
from pathlib import Path
from typing import NamedTuple

from solitaire.dealing import Deal, numbered_deal
from solitaire.games import GAMES
from solitaire.position import Position

FIRST_DEAL = 5_000_000  # neither banked nor tuned on


class Sample(NamedTuple):
    start: Position
    known: str | None = None  # a verdict from elsewhere


def parser_for(description: str | None, games: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", nargs="*", default=games, metavar="game")
    parser.add_argument("--count", type=int, default=200, help="deals for each game")
    parser.add_argument("--deals", type=Path, help="a folder of GAME.jsonl.gz records; without it, numbered deals")
    return parser


def samples(slug: str, options: argparse.Namespace) -> list[Sample]:
    rules = GAMES[slug]
    if not options.deals:
        return [Sample(numbered_deal(rules, FIRST_DEAL + number).start(rules)) for number in range(options.count)]
    with gzip.open(options.deals / f"{slug}.jsonl.gz", "rt") as lines:
        records = [json.loads(line) for line in lines][: options.count]
    return [Sample(Deal.from_json(record["deal"]).start(rules), record.get("known")) for record in records]


def rate(successes: int, trials: int) -> str:
    """A percentage with its 95% Wilson interval."""
    square = 1.96**2
    middle = (successes + square / 2) / (trials + square)
    margin = 1.96 * math.sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    return f"{successes / trials:.1%} ({100 * abs(middle - margin):.0f}–{100 * (middle + margin):.0f})"
