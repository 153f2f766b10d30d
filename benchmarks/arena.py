"""Plays arenas out with model players, the shipped puzzles and the real scoring: how much the draw and the chat matter.

A puzzle is truly as hard as its rating, give or take 150. A try succeeds by the odds of the puzzle ratings, and is
thought about for longer the longer and the harder the puzzle is. Three failed tries make a player pass.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from statistics import correlation, fmean, median_high
from typing import NamedTuple

from bot.core.places import places
from bot.features.events import scoring
from bot.features.puzzles.choosing import presses
from data import puzzle_bank
from data.puzzle_bank import Entry
from data.tables.arenas import Climb

_DOUBT, _LEARNT_BY_A_TRY, _PATIENCE = 150, 100, 3
_FIELD, _USUAL_SKILL, _SPREAD = 100, 1100, 300


class Player(NamedTuple):
    skill: float
    press: tuple[float, float] | None = None  # the least and the most seconds, or None at the table
    is_allowed_for: bool = True
    pace: float | None = None  # seconds a move, for a machine that never fails and finds no puzzle harder
    spurns: Callable[[Entry, Climb], bool] = lambda puzzle, climb: False  # they fail it at once, to pass


@cache
def _rung(rung: int) -> list[Entry]:
    own = (each for each in puzzle_bank.entries() if each.slug == "forty-thieves")
    return [each for each in own if scoring.rung_of(each.rating) == rung]


@cache
def _true_rating(puzzle: Entry) -> float:
    return Random(puzzle.id).gauss(puzzle.rating, _DOUBT)


@cache
def _presses(puzzle: Entry) -> int:
    found = puzzle_bank.find(puzzle.id)
    assert found
    return presses(found)


@cache
def _median_length(rung: int) -> float:
    return median_high(each.length for each in _rung(rung))


def is_long(puzzle: Entry, climb: Climb) -> bool:
    return puzzle.length > _median_length(climb.rung)


def play(player: Player, minutes: int, draw_seed: object, form_seed: object) -> int:
    """One seed picks the puzzles, and the other how the player happens to do."""
    draw, lag, climb, now, number = Random(f"draw {draw_seed}"), Random(f"lag {form_seed}"), Climb(), 0.0, 0
    while True:
        puzzle, form, began = draw.choice(_rung(climb.rung)), Random(f"{form_seed} {(number := number + 1)}"), now
        if player.spurns(puzzle, climb):
            now += 3
            climb = scoring.after_pass(climb, 3)
            continue
        for tries in range(1, _PATIENCE + 1):
            gap = _true_rating(puzzle) - player.skill - _LEARNT_BY_A_TRY * (tries - 1)
            now += puzzle.length * (player.pace or 5 * 10 ** (gap / 1600) * form.lognormvariate(0, 0.4))
            is_solved = bool(player.pace) or form.random() < 1 / (1 + 10 ** (gap / 400))
            for _ in range(_presses(puzzle) + (not is_solved) if player.press else 0):
                now += (took := lag.uniform(*player.press or (0, 0)))
                if player.is_allowed_for:  # the thinking that is done between presses counts towards their time
                    climb = scoring.after_presses(climb, 1, took + 1, tries)
            if is_solved:
                break
        if now >= 60 * minutes:
            return climb.points
        climb = (
            scoring.after_solve(climb, tries, now - began, minutes)
            if is_solved
            else scoring.after_pass(climb, now - began)
        )


def _places(scores: Sequence[int]) -> list[int]:
    ordered = sorted(scores, reverse=True)
    place_of = dict(zip(ordered, places(ordered), strict=True))
    return [place_of[each] or len(scores) for each in scores]


def _moved(before: Sequence[int], after: Sequence[int]) -> float:
    return fmean(abs(one - other) for one, other in zip(before, after, strict=True))


def draw_and_skill(minutes: int, fields: int) -> tuple[float, float, float]:
    """The places that a player moves with other puzzles, and with another's skill; and how skill and place agree."""
    found = []
    for field in range(fields):
        chance = Random(field)
        skills, others = ([chance.gauss(_USUAL_SKILL, _SPREAD) for _ in range(_FIELD)] for _ in range(2))
        first, redrawn, reskilled = (
            _places([play(Player(skill), minutes, (field, seat, draw), (field, seat)) for seat, skill in enumerate(of)])
            for of, draw in ((skills, 0), (skills, 1), (others, 0))
        )
        by_skills = _places([round(1000 * (each + 1000)) for each in skills])
        found.append((_moved(first, redrawn), _moved(first, reskilled), correlation(by_skills, first)))
    by_draw, by_skill, agreement = map(fmean, zip(*found, strict=True))
    return by_draw, by_skill, agreement


def share(player: Player, minutes: int, arenas: int) -> float:
    """Their points, as a share of those of an equal who plays straight at the table, with the same seeds."""
    own, usual = (
        sum(play(each, minutes, seed, seed) for seed in range(arenas))
        for each in (player, Player(player.skill, pace=player.pace))
    )
    return own / usual


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fields", type=int, default=10)
    parser.add_argument("--arenas", type=int, default=300)
    options = parser.parse_args()
    for minutes in (3, 20, 60):
        by_draw, by_skill, agreement = draw_and_skill(minutes, options.fields)
        print(f"{minutes} min: the draw moves {by_draw:.1f} places of {_FIELD}, skill {by_skill:.1f}; {agreement=:.2f}")
        for name, player in (
            ("chat, 0.5 to 1 s a press, no allowance", Player(0, (0.5, 1), is_allowed_for=False)),
            ("chat, 0.5 to 1 s a press", Player(0, (0.5, 1))),
            ("chat, 0.5 s", Player(0, (0.5, 0.5))),
            ("chat, 1 s", Player(0, (1, 1))),
            (
                "passes a rung's longer puzzles",
                Player(0, spurns=is_long),
            ),
            (
                "passes the hardest quarter, by second sight",
                Player(0, spurns=lambda puzzle, _: _true_rating(puzzle) > puzzle.rating + 100),
            ),
        ):
            shares = (share(player._replace(skill=skill), minutes, options.arenas) for skill in (700, 1100, 1600))
            print(f"  {name}, at 700, 1100 and 1600:", *(f"{each:.0%}" for each in shares))
        machines = (Player(0, (0.5, 1), allowed, pace=3) for allowed in (False, True))
        without, allowed_for = (share(each, minutes, options.arenas // 10) for each in machines)
        print(f"  chat, a machine at 3 s a move: {allowed_for:.0%}, and {without:.0%} with no allowance")


if __name__ == "__main__":
    main()
