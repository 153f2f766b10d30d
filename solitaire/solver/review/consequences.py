"""What a mistake did, in words.

The better line is played out after the mistake, and the reason is what stops it. Where nothing does, the reason says
only how the two differ.
"""

from collections.abc import Sequence
from enum import unique
from itertools import takewhile

from solitaire.moves import DRAW, FREE_CELL, WASTE, Move, Place
from solitaire.position import Position, Visible
from solitaire.solver.coach.replaying import repeat
from solitaire.solver.coach.story import Event, Story, first_move_of, goes_home, spaces, told
from solitaire.words.message import Message, MessageKind


@unique
class Consequence(MessageKind):
    """The names are stored."""

    BURIED_FOR_HOME = "this buried the {card} in the waste, when it could have gone home"
    BURIED_WITH_OTHERS = (
        "this buried the {card} in the waste, when {count:card|cards} could have been played from there"
    )
    BURIED = "this buried the {card} in the waste, when there was a way to play it"
    TURNED_OVER = "this turned the waste over while the {card} could still be played"
    WRONG_TWIN = "this took the wrong {card}: its twin in {pile} was the one to move"
    WRONG_PLACE = "this put the {card} in {pile}, when it was of more use in {other}"
    WRONG_FILLER = "this gave a space to the {card}, when the {other} needed it"
    WRONG_CELL = "this gave a cell to the {card}, when the {other} needed it"
    LAST_SPACE = "this filled your last space"
    A_SPACE = "this used up a space for the {card}"
    HOME_TOO_SOON = "this sent the {card} home while the {other} still needed it"
    TOOK_A_PLACE = "this took the place on the {card} that the {other} needed"
    BLOCKED_HOME = "this covered the {card}, which could have gone home"
    BLOCKED = "this covered the {card} in {pile}, which had to come out"
    MOVED_TOO_SOON = "this moved the {card} away while the {other} still needed it"
    BETTER_LEFT = "this moved the {card}, which was better left in {pile}"
    WEAKER = "there was a stronger line"
    LOST_THE_WIN = "{cause}, and the game could no longer be won"


def consequence(position: Visible, played: Move, better: Sequence[Move]) -> Message:
    plan = list(told(position, better))
    if played == DRAW:
        return _of_a_draw(position, plan)
    story = Story(position)
    mistake = story.play(played)
    stopped = next((event for event in plan if repeat(story, event) is None), None)
    return (stopped and _obstacle(mistake, stopped, story, plan)) or _difference(mistake, plan)


def _of_a_draw(position: Position, plan: Sequence[Event]) -> Message:
    before_a_draw = list(takewhile(lambda event: event.move != DRAW, plan))
    taken = [event.pieces[0] for event in before_a_draw if event.move.source == WASTE]
    if not taken:
        return Consequence.WEAKER()
    card = taken[0].card
    if not position.stock:
        return Consequence.TURNED_OVER(card=card)
    if len(taken) > 1:
        return Consequence.BURIED_WITH_OTHERS(card=card, count=len(taken))
    return (Consequence.BURIED_FOR_HOME if goes_home(taken[0], before_a_draw) else Consequence.BURIED)(card=card)


def _obstacle(mistake: Event, stopped: Event, story: Story, plan: Sequence[Event]) -> Message | None:
    """Why an event of the better line cannot be repeated on the story's board, if the mistake is plainly the cause."""
    if not stopped.pieces:
        return None
    moved, wanted = mistake.pieces[0], stopped.pieces[0]
    if wanted == mistake.onto and _lies_there_still(mistake, story):
        if stopped.goes_home:
            return Consequence.BLOCKED_HOME(card=wanted.card)
        return Consequence.BLOCKED(card=wanted.card, pile=wanted.pile)
    if wanted in mistake.pieces or story.piles.get(story.pile_of(wanted), [])[-len(stopped.pieces) :] != [
        *stopped.pieces
    ]:
        return None
    if stopped.onto in mistake.pieces and mistake.landed.place is not Place.COLUMN:
        kind = Consequence.HOME_TOO_SOON if mistake.goes_home else Consequence.MOVED_TOO_SOON
        return kind(card=moved.card, other=wanted.card) if _lies_there_still(mistake, story) else None
    same_place = (stopped.landed.place, stopped.onto) == (mistake.landed.place, mistake.onto)
    if not same_place or not _lies_there_still(mistake, story):
        return None
    if wanted.card == moved.card:
        untouched = first_move_of(wanted, plan) is stopped and wanted.pile == stopped.move.source
        return Consequence.WRONG_TWIN(card=moved.card, pile=wanted.pile) if untouched else None
    if mistake.onto:
        return Consequence.TOOK_A_PLACE(card=mistake.onto.card, other=wanted.card)
    if mistake.move.target == FREE_CELL:
        return Consequence.WRONG_CELL(card=moved.card, other=wanted.card)
    if mistake.fills_a_space and not mistake.empties:
        return Consequence.WRONG_FILLER(card=moved.card, other=wanted.card)
    return None


def _lies_there_still(mistake: Event, story: Story) -> bool:
    return story.pile_of(mistake.pieces[0]) == mistake.landed


def _difference(mistake: Event, plan: Sequence[Event]) -> Message:
    piece = mistake.pieces[0]
    own = [event for event in plan if piece in event.pieces]
    if mistake.fills_a_space and not mistake.empties and not own and spaces(plan[-1].after):
        return Consequence.A_SPACE(card=piece.card) if spaces(mistake.after) else Consequence.LAST_SPACE()
    if not own:
        return Consequence.BETTER_LEFT(card=piece.card, pile=piece.pile)
    elsewhere = own[0].landed != mistake.landed and own[0].onto != mistake.onto
    if elsewhere and own[0].pieces[0] == piece and own[0].landed.place is mistake.landed.place is Place.COLUMN:
        return Consequence.WRONG_PLACE(card=piece.card, pile=mistake.landed, other=own[0].landed)
    return Consequence.WEAKER()
