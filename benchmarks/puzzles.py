"""What puzzles cost to make, to load and to hint at, and what the shipped ones are like. Times are CPU time."""

import argparse
import random
import time
from collections import Counter
from statistics import fmean, median

from data.puzzle_bank import FOLDER, PUZZLE_GAMES, entries, find
from solitaire.engine import legal_moves, play
from solitaire.games import FORTY_THIEVES
from solitaire.moves import DRAW
from solitaire.puzzles.goals import GetHome, fewest_possible
from solitaire.puzzles.puzzle import Puzzle
from solitaire.puzzles.rating import LEVELS
from solitaire.puzzles.search import shortest
from solitaire.rules import GRADED_LEVELS, Rules


def bank() -> None:
    began = time.process_time()
    shipped = entries()
    size = sum(path.stat().st_size for path in FOLDER.iterdir())
    print(f"{len(shipped):,} puzzles in {size / 1000:.0f} kB, loaded in {1000 * (time.process_time() - began):.0f} ms")
    print("| Game | Puzzles | Easy | Normal | Hard | 3 or 4 moves | 9 or more | Get a card home |\n" + "|---" * 8 + "|")
    for rules in PUZZLE_GAMES:
        ours = [each for entry in shipped if entry.slug == rules.slug and (each := find(entry.id))]
        shares = [fmean(each.rating in LEVELS[level] for each in ours) for level in GRADED_LEVELS]
        shares += [fmean(len(each.solution) in lengths for each in ours) for lengths in (range(5), range(9, 99))]
        shares.append(fmean(isinstance(each.goal, GetHome) for each in ours))
        print(f"| {rules.name} | {len(ours):,} | {' | '.join(f'{share:.0%}' for share in shares)} |")
    print(*(f"{theme} {count}" for theme, count in Counter(each for entry in shipped for each in entry.themes).items()))


def hints(count: int) -> None:
    """From each position of the solution, and after a random move from each."""
    chooser, searches, bounds = random.Random(0), [], []
    puzzles: list[Puzzle] = list(filter(None, (find(entry.id) for entry in chooser.sample(entries(), count))))
    for puzzle in puzzles:
        start = puzzle.position
        for played in range(len(puzzle.solution)):
            position, left = play(start, puzzle.solution[:played]), len(puzzle.solution) - played
            stray = chooser.choice([move for move in legal_moves(position) if move != DRAW])
            for asked, within in ((position, left), (play(position, (stray,)), left - 1)):
                began = time.process_time()
                fewest_possible(puzzle.goal, start, asked)
                bounded = time.process_time()
                shortest(start, asked, puzzle.goal, within)
                searches.append(time.process_time() - bounded)
                bounds.append(bounded - began)
    print(f"{len(searches):,} hints: median {1000 * median(searches):.1f} ms, slowest {1000 * max(searches):.0f} ms")
    print(f"the lower bound: median {1e6 * median(bounds):.0f} µs")


def fresh(count: int) -> None:
    from solitaire.puzzles.making import fresh_puzzles
    from solitaire.solver.solving import warm_up

    warm_up()
    wishes: list[tuple[Rules, range | None]] = [(rules, None) for rules in PUZZLE_GAMES]
    wishes += [(FORTY_THIEVES, lengths) for lengths in (range(4, 5), range(6, 8), range(8, 11))]
    for rules, lengths in wishes:
        began, made, deals = time.process_time(), 0, 0
        while made < count:
            made, deals = made + len(fresh_puzzles(rules, lengths)), deals + 1
        seconds = (time.process_time() - began) / made
        print(f"{rules.name}, {lengths or 'any length'}: {seconds:.2f} s and {deals / made:.1f} deals each", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("bank", "hints", "fresh"))
    parser.add_argument("--count", type=int, help="puzzles to hint at, or to make of each kind")
    options = parser.parse_args()
    if options.part == "bank":
        bank()
    elif options.part == "hints":
        hints(options.count or 500)
    else:
        fresh(options.count or 30)


if __name__ == "__main__":
    main()
