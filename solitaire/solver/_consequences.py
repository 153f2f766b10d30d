"""What a mistake did, in words. Each claim is read off the moves played and the better ones."""

from collections.abc import Sequence
from enum import unique

from solitaire.messages import MessageKind
from solitaire.moves import DRAW, FREE_CELL, WASTE, Move, Place
from solitaire.position import Position, Visible
from solitaire.solver._story import Event, first_move_of, first_onto, goes_home, pieces_of, spaces, told


@unique
class Consequence(MessageKind):
    BURIED_FOR_HOME = "this buried the {card} in the waste, when it could have gone home"
    BURIED_WITH_OTHERS = (
        "this buried the {card} in the waste, when {count:card|cards} could have been played from there"
    )
    BURIED = "this buried the {card} in the waste, when there was a way to play it"
    TURNED_OVER = "this turned the waste over while the {card} could still be played"
    WRONG_TWIN = "this took the wrong {card}: its twin in {pile} was the one to move"
    WRONG_PLACE = "this put the {card} in {pile}, when it was of more use in {other}"
    WRONG_FILLER = "this gave a space to the {card}, when the {other} needed it"
    LAST_SPACE = "this filled your last space"
    A_SPACE = "this used up a space for the {card}"
    LAST_CELL = "this filled your last cell"
    HOME_TOO_SOON = "this sent the {card} home while the {other} still needed it"
    TOOK_A_PLACE = "this took the place on the {card} that the {other} needed"
    BLOCKED_HOME = "this covered the {card}, which could have gone home"
    BLOCKED = "this covered the {card} in {pile}, which had to come out"
    MOVED_TOO_SOON = "this moved the {card} away while the {other} still needed it"
    MISSED_A_SPACE = "this passed up the chance to empty {pile}"
    MISSED_A_CARD = "this passed up the chance to turn up a card in {pile}"
    MISSED_HOME = "this passed up the chance to send {count:card|cards} home"
    LEFT_IN_THE_WASTE = "this left the {card} in the waste, when there was a way to play it"
    WRONG_ORDER = "this came too soon: the {card} in {pile} had to move first"
    SHOULD_HAVE_DRAWN = "this gained less than it gave up, and a draw was better"
    LOST_THE_WIN = "{cause}, and the game could no longer be won"
    NO_WIN_FOUND = "{cause}, and no win was found after it"


def consequence(position: Visible, played: Sequence[Move], better: Sequence[Move]) -> str:
    """`played` starts with the mistake, and reveals no card before its last move."""
    done, plan = list(told(position, played)), list(told(position, better))
    told_apart = _of_a_draw(position, plan) if played[0] == DRAW else _of_a_move(done[0], plan)
    return told_apart or _missed(position, done, plan)


def loses_the_win(position: Visible, played: Move, better: Sequence[Move], *, proved: bool) -> str:
    # Over a whole winning line every card moves and goes home, so only its start says anything.
    cause = consequence(position, [played], better[:12])
    return (Consequence.LOST_THE_WIN if proved else Consequence.NO_WIN_FOUND)(cause=cause)


def _of_a_draw(position: Position, plan: Sequence[Event]) -> str | None:
    before_a_draw = plan[: next((count for count, event in enumerate(plan) if event.move == DRAW), len(plan))]
    taken = [event.pieces[0] for event in before_a_draw if event.move.source == WASTE]
    if not taken:
        return None
    card = taken[0].card
    if not position.stock:
        return Consequence.TURNED_OVER(card=card)
    if len(taken) > 1:
        return Consequence.BURIED_WITH_OTHERS(card=card, count=len(taken))
    return (Consequence.BURIED_FOR_HOME if goes_home(taken[0], plan) else Consequence.BURIED)(card=card)


def _of_a_move(mistake: Event, plan: Sequence[Event]) -> str | None:
    piece, card = mistake.pieces[0], mistake.pieces[0].card
    own = first_move_of(piece, plan)
    same_target = next((event for event in plan if event.pieces and event.landed == mistake.landed), None)
    if (
        same_target
        and not own
        and (twin := same_target.pieces[0]).card == card
        and twin.pile == same_target.move.source
    ):
        return Consequence.WRONG_TWIN(card=card, pile=twin.pile)
    if mistake.fills_a_space and not mistake.empties:
        return _of_a_space(mistake, plan)
    if mistake.move.target == FREE_CELL and None not in mistake.after.cells:
        return Consequence.LAST_CELL()
    if mistake.onto and (covering := _of_covering(mistake, plan)):
        return covering
    needed = first_onto(mistake.pieces[-1], plan)
    if needed and mistake.goes_home:
        return Consequence.HOME_TOO_SOON(card=card, other=needed.pieces[0].card)
    if own is plan[0] and own.landed != mistake.landed and own.landed.place is mistake.landed.place is Place.COLUMN:
        return Consequence.WRONG_PLACE(card=card, pile=mistake.landed, other=own.landed)
    if needed and mistake.move.target == FREE_CELL:
        return Consequence.MOVED_TOO_SOON(card=card, other=needed.pieces[0].card)
    return None


def _of_a_space(mistake: Event, plan: Sequence[Event]) -> str:
    card = mistake.pieces[0].card
    filler = next((event.pieces[0] for event in plan if event.fills_a_space), None)
    if filler and filler.card != card and len(spaces(plan[-1].after)) <= len(spaces(mistake.after)):
        return Consequence.WRONG_FILLER(card=card, other=filler.card)
    return Consequence.A_SPACE(card=card) if spaces(mistake.after) else Consequence.LAST_SPACE()


def _of_covering(mistake: Event, plan: Sequence[Event]) -> str | None:
    assert mistake.onto
    covered, rival = mistake.onto, first_onto(mistake.onto, plan)
    if rival and rival.pieces[0].card != mistake.pieces[0].card:
        return Consequence.TOOK_A_PLACE(card=covered.card, other=rival.pieces[0].card)
    if rival or not first_move_of(covered, plan):
        return None
    if goes_home(covered, plan):
        return Consequence.BLOCKED_HOME(card=covered.card)
    return Consequence.BLOCKED(card=covered.card, pile=covered.pile)


def _missed(position: Position, done: Sequence[Event], plan: Sequence[Event]) -> str:
    """What the better line gets that the played one does not."""
    reached, missed = done[-1].after, plan[-1].after
    if len(spaces(missed)) > len(spaces(reached)) and (new := set(spaces(missed)) - set(spaces(position))):
        return Consequence.MISSED_A_SPACE(pile=min(new))
    if plan[-1].turns_up and not (done[-1].turns_up and done[-1].move.source == plan[-1].move.source):
        return Consequence.MISSED_A_CARD(pile=plan[-1].move.source)
    for top in pieces_of(position)[WASTE][-1:]:
        if first_move_of(top, plan) and not first_move_of(top, done) and len(done) > 1:
            return Consequence.LEFT_IN_THE_WASTE(card=top.card)
    if missed.home > reached.home and (len(done) > 1 or done[0].move == DRAW):
        return Consequence.MISSED_HOME(count=missed.home - reached.home)
    if plan[0].move == DRAW:
        return Consequence.SHOULD_HAVE_DRAWN()
    return Consequence.WRONG_ORDER(card=plan[0].pieces[0].card, pile=plan[0].move.source)
