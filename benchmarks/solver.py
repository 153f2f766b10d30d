"""How many deals the solver decides in a second and in longer, by processor time, with 95% confidence intervals."""

import sys
import time
from statistics import median

from benchmarks.samples import parser_for, rate, samples
from solitaire.games import BAKERS_GAME, FIRST_TIER, GAMES
from solitaire.solver.results import Verdict
from solitaire.solver.solving import LARGE_ROOM, solve, warm_up


def main() -> None:
    parser = parser_for(__doc__, [rules.slug for rules in (*FIRST_TIER, BAKERS_GAME)])
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    warm_up()
    long = f"{options.seconds:g} s"
    print(f"| Game | Won, 1 s | Decided, 1 s | Won, {long} | Decided, {long} | Median par | Positions a second |")
    print("|---" * 7 + "|")
    for slug in options.games:
        solutions = []
        for number, (start, known) in enumerate(samples(slug, options), 1):
            # The search does not depend on its limit, so one long run also tells what a short one would have found.
            solution = solve(start, seconds=options.seconds, room=LARGE_ROOM, clock=time.process_time)
            if known and solution.verdict not in (known, Verdict.UNKNOWN):
                sys.exit(f"{slug} deal {number} is known to be {known}, but was found {solution.verdict}")
            solutions.append(solution)
        cells = [GAMES[slug].name]
        for found in ([solution for solution in solutions if solution.seconds <= 1], solutions):
            cells.append(rate(sum(solution.verdict is Verdict.WINNABLE for solution in found), len(solutions)))
            cells.append(rate(sum(solution.verdict is not Verdict.UNKNOWN for solution in found), len(solutions)))
        cells.append(f"{median([len(solution.moves) for solution in solutions if solution.moves] or [0]):.0f}")
        speed = sum(solution.positions for solution in solutions) / sum(solution.seconds for solution in solutions)
        print(f"| {' | '.join(cells)} | {speed:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
