"""The chance of winning after every move, from what the player could see, and the moves that gave some of it away.

A game is cut into stretches, each from one reveal to the next. A stretch starts with the chance of the best plan, and
keeps it unless the player's own moves end somewhere worse. Once the player could know every card, the solver decides.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import partial

from solitaire._history import positions_along
from solitaire.assists.autoplay import next_safe_move
from solitaire.engine import legal_moves, play
from solitaire.moves import DRAW, WASTE, Move
from solitaire.position import Position, Visible, visible
from solitaire.solver._chances import Judge, NetworkJudge, SamplingJudge
from solitaire.solver._consequences import consequence, loses_the_win
from solitaire.solver._curves import curve_for
from solitaire.solver._findings import Analysis, Slip
from solitaire.solver._guessing import deduced, up_to_a_reveal
from solitaire.solver._planning import Plan, Planner
from solitaire.solver.reviewing import _quick_review
from solitaire.steps import step, steps

_ENDGAME_POSITIONS, _OPEN_GAME_POSITIONS = (
    140_000,
    400_000,
)  # for the solver: after cards were guessed, and from the deal
_UNDECIDED = 0.03  # the chance where the solver finds neither a win nor a proof
_SMALLEST_SLIP = 0.01
# A played plan is priced only if it costs this much more than the best: by a network, and by the weights alone.
_LEARNED_GATE, _GATE = 1.0, 4.0


def analyse(start: Position, moves: Sequence[Move]) -> Analysis:
    """Raises `IllegalMoveError` if the moves cannot be played."""
    history = positions_along(start, moves)
    chances: list[float] = []
    slips: list[Slip] = []
    guesser = None
    for first, last in stretches(history):
        if known := deduced(visible(history[first])):
            rest, slip = _decided(known, moves[first:], first)
            return Analysis((*chances, *rest), (*slips, *filter(None, [slip])))
        guesser = guesser or Guesser(visible(start))
        chance, slip = guesser.judge(history[first : last + 1], moves[first : last + 1], first)
        chances += [chance - slip.loss if slip and count > slip.move else chance for count in range(first, last + 1)]
        slips += filter(None, [slip])
    return Analysis(tuple(chances), tuple(slips))


def stretches(history: Sequence[Position]) -> Iterator[tuple[int, int]]:
    """The first and the last of each run of positions in which the player knows the same cards."""
    first = 0
    for count, position in enumerate(history):
        if position.unseen != history[first].unseen:
            yield first, count - 1
            first = count
    yield first, len(history) - 1


def _decided(known: Position, moves: Sequence[Move], offset: int) -> tuple[list[float], Slip | None]:
    found = _quick_review(known, moves, _ENDGAME_POSITIONS if offset else _OPEN_GAME_POSITIONS)
    won = -1 if found.last_winnable is None else found.last_winnable
    lost = math.inf if found.lost_at is None else found.lost_at
    chances = [1 if count <= won else 0 if count >= lost else _UNDECIDED for count in range(len(moves) + 1)]
    if not 0 <= won < len(moves):
        return chances, None
    position = play(known, moves[:won])
    better = up_to_a_reveal(position, found.line)
    why = loses_the_win(visible(position), moves[won], better, proved=lost == won + 1)
    return chances, Slip(offset + won, better, 1 - chances[won + 1], why)


class Guesser:
    """Judges the stretches of one game in turn, while cards are unseen."""

    def __init__(self, start: Visible) -> None:
        self._planner, self._hidden = Planner(start), start.unseen
        learned = self._planner.network is not None and not any(start.face_down)  # a record may hide cards in any game
        self._judge: Judge = NetworkJudge(self._planner) if learned else SamplingJudge(start, self._planner)
        self._curve = curve_for(start.rules.slug, learned=learned)
        self._gate = _LEARNED_GATE if learned else _GATE
        self.promises: list[tuple[int, float, float]] = []  # moves played, promise and share unseen: curves fit these

    def judge(self, positions: Sequence[Position], moves: Sequence[Move], offset: int) -> tuple[float, Slip | None]:
        """The chance at the start of a stretch, and its slip. `moves` ends with the reveal, if one was played."""
        first, last = visible(positions[0]), visible(positions[-1])
        best = self._planner.best(first)
        promise, unseen = self._judge.promise(best) if best.moves else 0, first.unseen / self._hidden
        self.promises.append((offset, promise, unseen))
        chance_of = partial(self._curve.chance, unseen=unseen)
        chance = float(chance_of(promise)) if best.moves else 0

        revealed = len(moves) == len(positions)
        played = self._planner.ending_with(last, moves[-1]) if revealed else self._planner.best(last)
        passed_over = revealed and next_safe_move(last) is not None
        if chance < _SMALLEST_SLIP or not moves or (played.cost < best.cost + self._gate and not passed_over):
            return chance, None
        rest = best if last == first else self._planner.best(last) if revealed else played
        count, better = self._turning_point(positions, moves, {0: best, len(positions) - 1: rest}, played)
        if better.end == played.end or not better.moves or count == len(moves) or _can_wait(better, moves[count:]):
            return chance, None
        caught_up = _after_a_draw(last, rest.moves) if revealed and moves[-1] == DRAW else played.end
        loss = min(self._judge.loss(better, played, caught_up, chance_of), chance) if played.moves else chance
        if loss < _SMALLEST_SLIP:
            return chance, None
        why = consequence(visible(positions[count]), moves[count:], better.moves)
        return chance, Slip(offset + count, better.moves, loss, why)

    def _turning_point(
        self, positions: Sequence[Position], moves: Sequence[Move], plans: dict[int, Plan], played: Plan
    ) -> tuple[int, Plan]:
        """The last position from which most of the best plan's lead could still be had, and the plan from there.

        `plans` holds the best ones that are known already, by their place in the stretch.
        """
        best = plans[0]
        limit = best.cost + max(min(played.cost - best.cost, 1000) / 2, self._gate / 2)

        def spoiled(count: int) -> bool:
            if count not in plans:
                plans[count] = self._planner.best(visible(positions[count]))
            return plans[count].cost > limit

        last = len(positions) - 1
        count = bisect_left(range(last), True, lo=1, key=spoiled) - 1 if spoiled(last) else last
        plan = plans[count]
        # A search can miss the rest of a plan that the player was in fact following.
        while count < len(moves) and plan.moves[:1] == (moves[count],):
            count, plan = count + 1, plan._replace(moves=plan.moves[1:])
        return count, plan


def _can_wait(plan: Plan, played: Sequence[Move]) -> bool:
    """A draw spoils no plan that leaves the waste alone."""
    return tuple(played) == (DRAW,) and all(move.source != WASTE for move in plan.moves)


def _after_a_draw(position: Position, plan: Sequence[Move]) -> Position:
    """Where a draw leads, followed by as much of a plan as can do without the waste."""
    after = play(position, (DRAW,))
    for made in steps(position, plan):
        move = made.move
        if move != DRAW and move.source != WASTE and move in legal_moves(after) and step(after, move) == made:
            after = play(after, (move,))
    return after
