"""What the endings of a plain player's losses say, whether they miss a late win, and what that costs.

The player goes home, else builds, else draws. In every other game the waste's card first fills any space.
"""

import time
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from benchmarks.samples import parser_for, samples
from bot.features.endings import choosing
from bot.worker.jobs import JOBS
from data.tables.turning_points import Turn, TurningPoint
from solitaire.history import positions_along
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.solver.coach.hints import play_through
from solitaire.solver.results import Hindsight, Verdict
from solitaire.solver.review.mistakes import review
from solitaire.solver.solving import solve
from tools.chances.players import plain_moves

LATE, LONG_SEARCH = 7, 1_000_000  # moves before the end, and positions
WINS = {Turn.THREW_A_WIN, Turn.HAD_A_WIN, Turn.LEFT_A_WIN, Turn.HIDDEN_WIN}


def turning_point(positions: Sequence[Position], moves: Sequence[Move]) -> TurningPoint:
    start, first = positions[0], max(len(moves) - choosing.LAST_MOVES, 0)
    findings = review(start, moves)
    if point := choosing.proved_by_the_review(findings, positions):
        return point
    late = JOBS["last moves"](positions[first], moves[first:])
    assert isinstance(late, Hindsight)
    point = choosing.of_a_loss(findings, positions, first, late)
    return point or choosing.by_the_coach(findings, coach_won=play_through(start) == start.rules.cards)


def main() -> None:
    options = parser_for(__doc__, ["forty-thieves", "forty-and-eight", "klondike"]).parse_args()
    for slug in options.games:
        told, seconds, late_wins, missed = Counter[str](), [], 0, 0
        for number, sample in enumerate(samples(slug, options)):
            moves = plain_moves(sample.start, fills_spaces=number % 2 == 0)
            positions = positions_along(sample.start, moves)
            if positions[-1].won or not moves:
                continue
            began = time.process_time()
            point = turning_point(positions, moves)
            seconds.append(time.process_time() - began)
            told[point.turn] += 1
            late = max(len(moves) - LATE, 0)
            if solve(positions[late], LONG_SEARCH).verdict is Verdict.WINNABLE:
                late_wins += 1
                missed += point.turn not in WINS or point.move < late
        print(f"{slug}: {len(seconds)} losses, {late_wins} with a win in the last {LATE} moves, {missed} missed")
        print(f"  {fmean(seconds[1:]):.2f} s, at most {max(seconds[1:]):.1f}; {dict(told.most_common())}", flush=True)


if __name__ == "__main__":
    main()
