"""Sorting slips by what the player did, so that they can see it coming the next time."""

from collections.abc import Sequence
from itertools import takewhile

from solitaire.engine import legal_moves
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move
from solitaire.position import Visible
from solitaire.solver.coach.story import Event, Story, first_move_of, spaces, told
from solitaire.solver.review.findings import Kind


def kind_of(position: Visible, played: Move, better: Sequence[Move]) -> Kind:
    plan = list(told(position, better))
    if played == DRAW:
        return _of_a_draw(position, list(takewhile(lambda event: event.move != DRAW, plan)))
    slip = Story(position).play(played)
    if _twin_was_wanted(slip, plan):
        return Kind.WRONG_TWIN
    if slip.goes_home:
        return Kind.EARLY_HOME
    if played.target == FREE_CELL:
        return Kind.CELL
    if slip.fills_a_space:
        return Kind.SPENT_SPACE if spaces(slip.after) else Kind.LAST_SPACE
    if _belonged_elsewhere(slip, plan):
        return Kind.WRONG_PLACE
    return Kind.WASTE_BUILD if played.source == WASTE else Kind.COLUMN_BUILD


def _of_a_draw(position: Visible, plan: Sequence[Event]) -> Kind:
    if not any(event.move.source == WASTE for event in plan):
        return Kind.EARLY_DRAW
    targets = [move.target for move in legal_moves(position) if move.source == WASTE]
    if any(target == HOME or target not in spaces(position) for target in targets):
        return Kind.MISSED_CARD
    return Kind.UNUSED_SPACE if targets else Kind.EARLY_DRAW


def _twin_was_wanted(slip: Event, plan: Sequence[Event]) -> bool:
    """Both copies could make the move, and the plan makes it with the other."""
    moved = slip.pieces[0]
    first = next((each for each in plan if each.pieces and each.pieces[0].card == moved.card), None)
    if first is None or first.pieces[0] == moved or not _same_place(first, slip):
        return False
    rivals = (move for move in legal_moves(slip.before) if move.target == slip.move.target)
    return any(Story(slip.before).play(move).pieces[0] == first.pieces[0] for move in rivals)


def _belonged_elsewhere(slip: Event, plan: Sequence[Event]) -> bool:
    """The plan takes the card to another place that was open to it."""
    own = first_move_of(slip.pieces[0], plan)
    if own is None or _same_place(own, slip) or own.fills_a_space:
        return False
    others = (move for move in legal_moves(slip.before) if move.source == slip.move.source)
    return any(_same_place(own, Story(slip.before).play(move)) for move in others)


def _same_place(one: Event, other: Event) -> bool:
    return (one.landed.place, one.onto) == (other.landed.place, other.onto)
