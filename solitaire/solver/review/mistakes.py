"""The chance of winning after every move, from what the player could see, and the moves that gave some of it away.

A game is cut into stretches, each from one reveal to the next. A stretch starts with the chance of the best plan, and
falls at each move that leaves only worse ones. Once the player could know every card, the solver decides.
"""

import math
from collections.abc import Callable, Iterator, Sequence

from solitaire.engine import play
from solitaire.history import positions_along
from solitaire.moves import Move
from solitaire.position import Position, Visible, visible
from solitaire.solver.coach.guessing import deduced, up_to_a_reveal
from solitaire.solver.coach.planning import Plan, Planner
from solitaire.solver.coach.replaying import carried, tidied
from solitaire.solver.review.chances import Judge, SamplingJudge
from solitaire.solver.review.consequences import Consequence, consequence
from solitaire.solver.review.curves import curve_for
from solitaire.solver.review.deciding import NETWORK_WORK, decide
from solitaire.solver.review.findings import SMALLEST_MISTAKE, SMALLEST_SLIP, Findings, Gap, Slip
from solitaire.solver.review.kinds import kind_of
from solitaire.solver.review.pricing import NetworkJudge
from solitaire.solver.review.stretch import Fall, Stretch

# The solver's work, in plain positions: what is left of a whole review's, and at least this much.
_WORK, _LEAST_WORK = 950_000, 250_000
_UNDECIDED = 0.03  # the chance where the solver finds neither a win nor a proof
_SECOND_LOOK, _SECOND_LOOKS = 10, 140_000  # times as long as the first, and the positions for all of them
_RESERVE = 0.75  # of those, for the largest mistakes


def review(start: Position, moves: Sequence[Move], pause: Callable[[], None] = lambda: None) -> Findings:
    """Raises `IllegalMoveError` if the moves cannot be played. `pause` is called between searches."""
    history = positions_along(start, moves)
    chances: list[float] = []
    slips: list[Slip] = []
    guesser = None
    for first, last in stretches(history):
        pause()
        if known := deduced(visible(history[first])):
            rest = _decided(known, moves[first:], first, guesser.work_left if guesser else _WORK, pause)
            return Findings((*chances, *rest.chances), (*slips, *rest.slips), rest.gap)
        guesser = guesser or Guesser(visible(start), pause)
        more_chances, more_slips = guesser.judge(history[first : last + 1], moves[first : last + 1], first)
        chances += more_chances
        slips += more_slips
    return Findings(tuple(chances), tuple(slips))


def stretches(history: Sequence[Position]) -> Iterator[tuple[int, int]]:
    """The first and the last of each run of positions in which the player knows the same cards."""
    first = 0
    for count, position in enumerate(history):
        if position.unseen != history[first].unseen:
            yield first, count - 1
            first = count
    yield first, len(history) - 1


def _decided(known: Position, moves: Sequence[Move], offset: int, work: int, pause: Callable[[], None]) -> Findings:
    """The chances are those from `offset` moves on."""
    found = decide(known, moves, work, pause).hindsight
    won = -1 if found.last_winnable is None else found.last_winnable
    lost = math.inf if found.lost_at is None else found.lost_at
    chances = tuple(1 if count <= won else 0 if count >= lost else _UNDECIDED for count in range(len(moves) + 1))
    if not 0 <= won < len(moves):
        return Findings(chances, ())
    if lost > won + 1:
        return Findings(chances, (), Gap(offset + won, None if found.lost_at is None else offset + found.lost_at))
    position = play(known, moves[:won])
    better = up_to_a_reveal(position, found.line)
    kind = kind_of(visible(position), moves[won], better)
    why = Consequence.LOST_THE_WIN(cause=consequence(visible(position), moves[won], better))
    return Findings(chances, (Slip(offset + won, better, 1, why, kind),))


class Guesser:
    """Judges the stretches of one game in turn, while cards are unseen."""

    def __init__(self, start: Visible, pause: Callable[[], None] = lambda: None) -> None:
        self._planner, self._pause = Planner(start, pause=pause), pause
        learned = self._planner.network is not None and not any(start.face_down)  # a record may hide cards in any game
        curve = curve_for(start.rules.slug, learned=learned)
        self._thorough = Planner(start, _SECOND_LOOK, _SECOND_LOOKS, pause)
        self._judge: Judge = (
            NetworkJudge(start, self._planner, self._thorough, curve)
            if learned
            else SamplingJudge(start, self._planner, curve)
        )
        self._passed_over: Fall | None = None  # by the draw that ended the last stretch
        self.promise = 0.0  # at the start of the latest stretch: the curves are fitted to these

    @property
    def work_left(self) -> int:
        if isinstance(self._judge, SamplingJudge):
            return _LEAST_WORK
        return max(_WORK - NETWORK_WORK * (self._planner.spent + self._thorough.spent), _LEAST_WORK)

    def judge(
        self, positions: Sequence[Position], moves: Sequence[Move], offset: int, plan: Sequence[Move] = ()
    ) -> tuple[list[float], list[Slip]]:
        """The chance in each position of a stretch, and its slips. `moves` ends with the reveal, if one was played.

        `plan` is a good one from its start, if one is known.
        """
        first = visible(positions[0])
        best = self._planner.best(first, plan[:-1]) if plan else self._best(first)
        self.promise, chance = self._judge.begin(best, positions[0].unseen)
        chances, slips = [chance] * len(positions), list[Slip]()
        if chance < SMALLEST_SLIP or not moves:
            return chances, slips
        stretch = Stretch(positions, moves, best, self._planner, self._judge.is_worse)
        for fall in self._falls(stretch):
            self._pause()
            before = chances[fall.move]
            loss = min(self._judge.loss(fall, before), before) if fall.left.moves else before
            position, played, better = visible(positions[fall.move]), moves[fall.move], fall.better.moves
            self._pause()
            if loss >= SMALLEST_MISTAKE:  # only these are shown
                better = tidied(position, better)
            if loss >= SMALLEST_SLIP and carried(position, played, better) is None:
                chances[fall.move + 1 :] = [before - loss] * (len(positions) - fall.move - 1)
                why, kind = consequence(position, played, better), kind_of(position, played, better)
                slips.append(Slip(offset + fall.move, better, loss, why, kind))
        self._passed_over = stretch.passed_over
        return chances, slips

    def _best(self, position: Visible) -> Plan:
        """A plan that a draw passed over may still be there. As in the draw's price, a longer search decides."""
        passed_over, self._passed_over = self._passed_over, None
        if passed_over is None:
            return self._planner.best(position)
        best = self._planner.best(position, passed_over.begun)
        if self._thorough.has_left(_RESERVE) and self._judge.is_grave(passed_over._replace(left=best), times=3):
            return min(best, self._thorough.best(position, passed_over.begun), key=lambda plan: plan.cost)
        return best

    def _falls(self, stretch: Stretch) -> list[Fall]:
        """Before a move is blamed for much, a longer search has to miss a way on after it too."""
        checked: set[int] = set()
        falls = stretch.falls()
        while fall := next((each for each in falls if each.move not in checked and self._is_worth_a_look(each)), None):
            checked.add(fall.move)
            if stretch.look_again(fall, self._thorough):
                falls = stretch.falls()
        return [each for each in falls if each.move in checked or not self._judge.is_grave(each, times=2)]

    def _is_worth_a_look(self, fall: Fall) -> bool:
        if self._thorough.has_left(_RESERVE):
            return self._judge.is_grave(fall)
        return self._thorough.has_left() and self._judge.is_grave(fall, times=2)
