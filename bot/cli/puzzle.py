"""`thieves puzzle` prints puzzles, and `thieves puzzle-bank` adds to those that ship with the bot."""

import json
import random
from collections.abc import Iterator
from itertools import count as counting
from itertools import islice
from typing import Annotated

import typer

from bot.errors import OperatorError
from data.bank import shipped
from data.puzzle_bank import PUZZLE_GAMES, entries, extend_bank, find, last_deal
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.puzzles.puzzle import Puzzle
from solitaire.puzzles.rating import LEVELS
from solitaire.records import RecordError, parse_game, parse_level
from solitaire.rules import GRADED_LEVELS, Level, Rules

MAX_COUNT = 1_000_000


def puzzle(
    game: Annotated[str, typer.Argument(help="A slug, name or alias, such as forty-thieves.")],
    level: Annotated[str | None, typer.Option(help="easy, normal, hard, or random for any rating.")] = None,
    count: Annotated[int, typer.Option(help="How many puzzles to print.")] = 1,
    fresh: Annotated[bool, typer.Option("--fresh", help="Make new ones from secret deals.")] = False,
) -> None:
    """Print different puzzles, one JSON record a line."""
    rules, chosen = _game_with_puzzles(game), Level.RANDOM if level is None else parse_level(level)
    if not 1 <= count <= MAX_COUNT:
        raise RecordError(f"--count must be from 1 to {MAX_COUNT:,}")
    for each in islice(_fresh(rules, chosen), count) if fresh else _shipped(rules, chosen, count):
        typer.echo(json.dumps(each.to_json()))


def puzzle_bank(
    games: Annotated[list[str] | None, typer.Argument(help="The games to add to. Without any, all five.")] = None,
    count: Annotated[int | None, typer.Option(min=1, max=MAX_COUNT, help="The fewest puzzles for each game.")] = None,
) -> None:
    """Cut puzzles from the next numbered deals, and add them to data/puzzles."""
    # Imported here so that the other commands start without numba.
    from rich.console import Console
    from rich.progress import Progress

    from solitaire.puzzles.making import make_puzzles

    console = Console(stderr=True)
    for rules in [_game_with_puzzles(name) for name in games] if games else PUZZLE_GAMES:
        quota = count or (3000 if rules == FORTY_THIEVES else 1000)
        held = had = sum(entry.slug == rules.slug for entry in entries())
        numbers, deals = _unused_numbers(rules), {}
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(rules.name, total=quota, completed=held)
            while held < quota:
                number = next(numbers)
                deals[number] = make_puzzles(rules, numbered_deal(rules, number))
                held += len(deals[number])
                progress.update(task, completed=held)
        try:
            if deals:
                extend_bank(rules.slug, deals)
        except OSError as error:
            raise OperatorError(f"cannot write {error.filename}: {error.strerror}") from None
        typer.echo(f"{rules.slug}: {held:,} puzzles, {held - had:,} of them new")


def _unused_numbers(rules: Rules) -> Iterator[int]:
    """Grading has tried the lowest numbers, so among those only the deals that it won are worth a search."""
    last = last_deal(rules.slug)
    won = sorted(deal.number for level in GRADED_LEVELS for deal in shipped(rules.slug, level) if deal.number > last)
    yield from won
    yield from counting(max(won, default=last) + 1)


def _game_with_puzzles(name: str) -> Rules:
    if (rules := parse_game(name)) not in PUZZLE_GAMES:
        raise RecordError(f"{rules.name} has no puzzles; they are for {', '.join(each.slug for each in PUZZLE_GAMES)}")
    return rules


def _shipped(rules: Rules, level: Level, count: int) -> Iterator[Puzzle]:
    ids = [entry.id for entry in entries() if entry.slug == rules.slug and entry.rating in LEVELS[level]]
    if count > len(ids):
        held = f"{len(ids):,} puzzles" if level is Level.RANDOM else f"{len(ids):,} {level} puzzles"
        raise RecordError(f"the bank holds {held} of {rules.name}, fewer than --count {count}; --fresh makes more")
    return filter(None, map(find, random.sample(ids, count)))


def _fresh(rules: Rules, level: Level) -> Iterator[Puzzle]:
    from solitaire.puzzles.making import fresh_puzzles

    while True:
        made = [each for each in fresh_puzzles(rules) if each.rating in LEVELS[level]]
        yield from random.sample(made, len(made))  # or emptying would always come first
