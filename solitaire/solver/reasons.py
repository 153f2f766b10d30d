"""Why the coach advises a move, in a phrase that follows its name: "frees the A♣ in column 4"."""

from collections.abc import Sequence

from solitaire.engine import play, reachable
from solitaire.moves import DRAW, HOME, WASTE, Move, Pile, Place
from solitaire.position import Position
from solitaire.steps import step

_LOOK_AHEAD = 24


def explain(position: Position, action: Sequence[Move], rest: Sequence[Move]) -> str:
    """`action` is one move or one run shortcut, and `rest` is the remainder of the plan."""
    if action[0] == DRAW:
        return _explain_draw(position, rest)
    source, after, moved = action[0].source, play(position, action), step(position, action[0])
    if sum(after.face_down) < sum(position.face_down):
        return f"turns up a card in {source.words}"
    if action[0].target == HOME:
        return "wins the game" if after.won else f"sends the {moved.cards[0]} home"
    if source.place is Place.COLUMN and not after.columns[source.number - 1]:
        return f"empties {source.words}"
    if source.place is Place.CELL:
        return "frees a cell"
    if purpose := _later_use(after, source, rest[:_LOOK_AHEAD]):
        return purpose
    if source == WASTE:
        return f"gets the {moved.cards[0]} out of the waste"
    return f"uncovers the {reachable(after, source)[-1]} in {source.words}"


def _explain_draw(position: Position, rest: Sequence[Move]) -> str:
    if position.stock and position.pass_number == 1:
        return "shows a new card, as no other move helps now"
    position = play(position, (DRAW,))
    for move in rest:
        if move.source == WASTE:
            return f"leads to the {position.waste[-1]}, which can be played"
        position = play(position, (move,))
    return "moves on through the stock"


def _later_use(position: Position, pile: Pile, rest: Sequence[Move]) -> str | None:
    """What the plan goes on to do with the cards that are left in a pile."""
    lesser = None
    for move in rest:
        if move == DRAW and pile == WASTE:
            break
        made, after = step(position, move), play(position, (move,))
        if move.target == pile:
            return lesser or f"uncovers the {made.onto} for the {made.cards[0]}"
        if move.source == pile:
            if move.target == HOME:
                return f"frees the {made.cards[0]} in {pile.words}"
            if sum(after.face_down) < sum(position.face_down):
                return f"works towards a hidden card in {pile.words}"
            if pile != WASTE and not after.columns[pile.number - 1]:
                return f"helps to empty {pile.words}"
            lesser = lesser or f"frees the {made.cards[0]} in {pile.words}"
        position = after
    return lesser
