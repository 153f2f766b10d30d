"""Why the coach advises a move, in a phrase that follows its name: "frees the A♣ in column 4"."""

from collections.abc import Sequence

from solitaire.engine import play, reachable
from solitaire.moves import DRAW, HOME, WASTE, Move, Pile, Place
from solitaire.position import Position
from solitaire.solver.results import Purpose
from solitaire.steps import step

_LOOK_AHEAD = 24


def explain(position: Position, action: Sequence[Move], rest: Sequence[Move]) -> str:
    """`action` is one move or one run shortcut, and `rest` is the remainder of the plan."""
    if action[0] == DRAW:
        return _explain_draw(position, rest)
    source, after, moved = action[0].source, play(position, action), step(position, action[0])
    if sum(after.face_down) < sum(position.face_down):
        return Purpose.TURNS_UP(pile=source)
    if action[0].target == HOME:
        return Purpose.WINS() if after.won else Purpose.SENDS_HOME(card=moved.cards[0])
    if source.place is Place.COLUMN and not after.columns[source.number - 1]:
        return Purpose.EMPTIES(pile=source)
    if source.place is Place.CELL:
        return Purpose.FREES_A_CELL()
    if purpose := _later_use(after, source, rest[:_LOOK_AHEAD]):
        return purpose
    if source == WASTE:
        return Purpose.OUT_OF_WASTE(card=moved.cards[0])
    return Purpose.UNCOVERS(card=reachable(after, source)[-1], pile=source)


def _explain_draw(position: Position, rest: Sequence[Move]) -> str:
    if position.stock and position.pass_number == 1:
        return Purpose.SHOWS_A_CARD()
    position = play(position, (DRAW,))
    for move in rest:
        if move.source == WASTE:
            return Purpose.LEADS_TO(card=position.waste[-1])
        position = play(position, (move,))
    return Purpose.MOVES_ON()


def _later_use(position: Position, pile: Pile, rest: Sequence[Move]) -> str | None:
    """What the plan goes on to do with the cards that are left in a pile."""
    lesser = None
    for move in rest:
        if move == DRAW and pile == WASTE:
            break
        made, after = step(position, move), play(position, (move,))
        if move.target == pile:
            return lesser or Purpose.UNCOVERS_FOR(card=made.onto, other=made.cards[0])
        if move.source == pile:
            if move.target == HOME:
                return Purpose.FREES(card=made.cards[0], pile=pile)
            if sum(after.face_down) < sum(position.face_down):
                return Purpose.TOWARDS_HIDDEN(pile=pile)
            if pile != WASTE and not after.columns[pile.number - 1]:
                return Purpose.HELPS_TO_EMPTY(pile=pile)
            lesser = lesser or Purpose.FREES(card=made.cards[0], pile=pile)
        position = after
    return lesser
