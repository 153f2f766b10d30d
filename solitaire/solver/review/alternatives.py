"""Which other moves would have done as well as the coach's, where a player made a mistake."""

from solitaire.engine import legal_moves, play
from solitaire.moves import Move
from solitaire.position import Position, Visible, visible
from solitaire.solver.coach.guessing import deduced
from solitaire.solver.coach.replaying import carried, likeness
from solitaire.solver.review.deciding import decide
from solitaire.solver.review.findings import SMALLEST_MISTAKE, Choices, Slip
from solitaire.solver.review.mistakes import Guesser

# A move is about as good if it gives away less than a mistake does, or this share of the mistake, up to so much.
_OF_THE_MISTAKE, _MOST = 0.25, 0.05
_WORK = 2_000_000  # plain positions for all the moves, with every card known


def weigh_moves(start: Position, position: Position, played: Move, mistake: Slip) -> Choices:
    """Each move is priced as the review would have priced it. Those that lead to like boards share a verdict."""
    seen, known = visible(position), deduced(visible(position))
    boards = {move: repr(likeness(play(seen, (move,)))) for move in legal_moves(seen)}

    def verdict_on(move: Move) -> str:
        if (rest := carried(seen, move, mistake.better)) is not None:
            return "idle" if _changes_nothing(seen, (move,)) or _changes_nothing(seen, (move, *rest[:1])) else "good"
        if known:
            found = decide(play(known, (move,)), (), _WORK // len(set(boards.values()))).hindsight
            return "good" if found.last_winnable is not None else "undecided" if found.lost_at is None else "wrong"
        allowed = max(SMALLEST_MISTAKE, min(_OF_THE_MISTAKE * mistake.loss, _MOST))
        return "good" if _loss(visible(start), position, move, mistake) < allowed else "wrong"

    verdicts = {boards[played]: "wrong", boards[mistake.better[0]]: "good"}
    for move, board in boards.items():
        if board not in verdicts:
            verdicts[board] = verdict_on(move)
    sorts = ("good", "undecided", "idle")
    return Choices(*(tuple(move for move in boards if verdicts[boards[move]] == each) for each in sorts))


def _changes_nothing(position: Position, moves: tuple[Move, ...]) -> bool:
    return likeness(play(position, moves)) == likeness(position)


def _loss(start: Visible, position: Position, move: Move, mistake: Slip) -> float:
    after = play(position, (move,))
    stretch = [position] if after.unseen < position.unseen else [position, after]
    _, slips = Guesser(start).judge(stretch, [move], 0, mistake.better)
    return sum(slip.loss for slip in slips)
