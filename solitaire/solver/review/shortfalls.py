"""Why a try at a mistake falls short of the coach's plan. It needs the rules alone, and no search."""

from collections.abc import Sequence

from solitaire.moves import DRAW, Move
from solitaire.position import Visible
from solitaire.solver.coach.replaying import carried, repeat
from solitaire.solver.coach.story import Story, told
from solitaire.solver.review.consequences import Consequence, consequence
from solitaire.words.message import Message, MessageKind


class Shortfall(MessageKind):
    """Where a review would say only that there was a stronger line."""

    DREW_TOO_SOON = "this drew while the {card} still had a move to make"
    STOPPED = "after this, the {card} cannot make the move that the plan needs"
    SHOWED_TOO_SOON = "this turned a card up before the board was ready for it"
    ENDS_ELSEWHERE = "this leaves the {card} where the plan does not want it"


def shortfall(position: Visible, tried: Move, plan: Sequence[Move]) -> Message | None:
    """None if the plan can still be played after the try."""
    if carried(position, tried, plan) is not None:
        return None
    if (why := consequence(position, tried, plan)).kind is not Consequence.WEAKER:
        return why
    events = [event for event in told(position, plan) if event.pieces]
    story = Story(position)
    made = story.play(tried)
    if tried == DRAW:
        return Shortfall.DREW_TOO_SOON(card=events[0].pieces[0].card) if events else None
    if made.turns_up:
        return Shortfall.SHOWED_TOO_SOON()
    stopped = next((event for event in told(position, plan) if repeat(story, event) is None), None)
    if stopped and stopped.pieces:
        return Shortfall.STOPPED(card=stopped.pieces[0].card)
    return Shortfall.ENDS_ELSEWHERE(card=made.pieces[0].card)
