"""The rules in action. Taps, typed moves, assists and solver lines all pass through `apply`."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import pairwise

from solitaire.cards import ACE, DECK, KING, Card
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move, Pile, Place, cell, column
from solitaire.position import Cards, Position
from solitaire.refusals import IllegalMove, IllegalMoveError, Need, Refusal
from solitaire.rules import Empty, Group, Rules


def apply(position: Position, move: Move) -> Position | Refusal:
    if move == DRAW:
        return _draw(position)
    cards = _lift(position, move)
    if isinstance(cards, Refusal):
        return cards
    return _refuse_target(position, move, cards) or _carry(position, move, cards)


def play(position: Position, moves: Iterable[Move]) -> Position:
    """Apply a line that should be legal. Raises `IllegalMoveError`."""
    for index, move in enumerate(moves):
        result = apply(position, move)
        if isinstance(result, Refusal):
            raise IllegalMoveError(index, move, result)
        position = result
    return position


def sources(position: Position) -> list[Pile]:
    """Every pile that cards can leave in this game, empty or not."""
    rules = position.rules
    return list(_piles(len(position.columns), rules.cells, rules.stock > 0))


@cache
def _piles(columns: int, cells: int, has_waste: bool) -> tuple[Pile, ...]:
    return (*map(column, range(1, columns + 1)), *map(cell, range(1, cells + 1)), *[WASTE] * has_waste)


def reachable(position: Position, pile: Pile) -> Cards:
    """The face-up cards of a column, or the one playable card of a cell or the waste."""
    if pile.place is Place.COLUMN:
        return position.columns[pile.number - 1][position.face_down[pile.number - 1] :]
    if pile.place is Place.CELL:
        card = position.cells[pile.number - 1]
        return (card,) if card else ()
    return position.waste[-1:]


def run_length(position: Position, pile: Pile) -> int:
    """How many cards at the end of a pile obey the build rule."""
    cards = reachable(position, pile)
    length = min(1, len(cards))
    while length < len(cards) and position.rules.builds(cards[-length], cards[-length - 1]):
        length += 1
    return length


def movable(position: Position, pile: Pile) -> int:
    """The most cards that can leave a pile in one move."""
    if position.rules.group is Group.RUN:
        return run_length(position, pile)
    available = len(reachable(position, pile))
    return available if position.rules.group is Group.ANY else min(1, available)


def legal_moves(position: Position) -> list[Move]:
    """Every single move, with each empty column as a target of its own."""
    rules = position.rules
    moves = [DRAW] if position.stock or position.can_redeal else []
    ends: dict[int, list[tuple[Pile, Card]]] = {}
    piles, spaces = sources(position), []
    for pile, cards in zip(piles, position.columns, strict=False):
        if cards:
            ends.setdefault(cards[-1].rank, []).append((pile, cards[-1]))
        else:
            spaces.append(pile)
    for source in piles:
        if not (cards := reachable(position, source)):
            continue
        if position.foundation_for(cards[-1]) is not None:
            moves.append(Move(source, HOME))
        if None in position.cells and source.place is not Place.CELL:
            moves.append(Move(source, FREE_CELL))
        for size in range(1, (1 if rules.group is Group.NONE else movable(position, source)) + 1):
            lead = cards[-size]
            for target, end in ends.get(lead.rank + 1, ()):
                if target != source and rules.builds(lead, end):
                    moves.append(Move(source, target, size))
            if spaces and takes(rules, lead, None):
                moves += [Move(source, space, size) for space in spaces]
    return moves


def takes(rules: Rules, lead: Card, end: Card | None) -> bool:
    """Whether a column that ends in this card, or an empty one, accepts cards led by `lead`."""
    return rules.builds(lead, end) if end else rules.empty is Empty.ANY or lead.rank == KING


def _draw(position: Position) -> Position | Refusal:
    if position.stock:
        count = position.rules.draw
        stock, waste = position.stock[count:], position.waste + position.stock[:count]
        rest = position.cells, position.foundations, position.pass_number  # `replace` is slow
        return Position(position.rules, position.columns, position.face_down, stock, waste, *rest)
    if position.can_redeal:
        return replace(position, stock=position.waste, waste=(), pass_number=position.pass_number + 1)
    if not position.rules.stock:
        return Refusal(IllegalMove.NO_STOCK(game=position.rules))
    return Refusal(IllegalMove.LAST_PASS() if position.waste else IllegalMove.NO_CARDS_TO_DRAW())


def _refuse_missing(position: Position, pile: Pile) -> Refusal | None:
    rules = position.rules
    if pile.place is Place.COLUMN and not 1 <= pile.number <= rules.columns:
        return Refusal(IllegalMove.NO_SUCH_COLUMN(number=pile.number, most=rules.columns))
    if (pile.place is Place.CELL and not rules.cells) or (pile == WASTE and not rules.stock):
        return Refusal((IllegalMove.NO_WASTE if pile == WASTE else IllegalMove.NO_CELLS)(game=rules))
    if pile.place is Place.CELL and pile.number > rules.cells:
        return Refusal(IllegalMove.NO_SUCH_CELL(number=pile.number, most=rules.cells))
    return None


def refuse_source(position: Position, source: Pile) -> Refusal | None:
    """Why no card can leave this pile, if none can."""
    if (
        source.place is Place.COLUMN
        and 0 < source.number <= len(position.columns)
        and position.columns[source.number - 1]
    ):
        return None
    if missing := _refuse_missing(position, source):
        return missing
    if source.place is Place.FOUNDATION:
        return Refusal(IllegalMove.HOME_STAYS())
    if source != WASTE and (source.place not in (Place.COLUMN, Place.CELL) or source.number < 1):
        return Refusal(IllegalMove.NOT_A_SOURCE())
    return None if reachable(position, source) else Refusal(IllegalMove.PILE_IS_EMPTY(pile=source))


def refuse_run(position: Position, source: Pile, size: int) -> Refusal | None:
    """Why the last cards of a column do not belong together, if they do not."""
    available, rules = reachable(position, source), position.rules
    if not 1 <= size <= len(available):
        return Refusal(IllegalMove.TOO_FEW_FACE_UP(pile=source, count=len(available)), available)
    if rules.group is not Group.ANY:
        for under, over in pairwise(available[-size:]):
            if not rules.builds(over, under):
                return Refusal(IllegalMove.BROKEN_RUN(over=over, under=under), (under, over))
    return None


def _lift(position: Position, move: Move) -> Cards | Refusal:
    source = move.source
    if refusal := refuse_source(position, source) or _refuse_missing(position, move.target):
        return refusal
    available = reachable(position, source)
    if move.size == 1:
        return available[-1:]
    if position.rules.group is Group.NONE or not (source.place is move.target.place is Place.COLUMN):
        return Refusal(IllegalMove.ONE_AT_A_TIME(), available[-1:])
    return refuse_run(position, source, move.size) or available[-move.size :]


def _refuse_target(position: Position, move: Move, cards: Cards) -> Refusal | None:
    lead, target = cards[0], move.target
    if target == HOME:
        return _refuse_home(position, lead)
    if move.source.place is target.place is Place.CELL:
        return Refusal(IllegalMove.ALREADY_IN_A_CELL(card=lead), (lead,))
    if target == FREE_CELL:
        return None if None in position.cells else Refusal(IllegalMove.CELLS_FULL(), (lead,))
    if target.place is not Place.COLUMN:
        return Refusal(IllegalMove.NOT_A_TARGET() if position.cells else IllegalMove.NOT_A_TARGET_WITHOUT_CELLS())
    return refuse_column(position, lead, move.source, target)


def _refuse_home(position: Position, card: Card) -> Refusal | None:
    if position.foundation_for(card) is not None:
        return None
    behind = max((top for top in position.foundations_of(card.suit) if top < card.rank), default=0)
    wanted = Card(behind + ACE, card.suit)
    return Refusal(IllegalMove.NOT_NEXT_HOME(card=card, wanted=wanted), (card, wanted))


def refuse_column(position: Position, lead: Card, source: Pile, target: Pile) -> Refusal | None:
    """Why a column does not take cards led by this one, if it does not."""
    rules, cards = position.rules, position.columns[target.number - 1]
    if target == source:
        return Refusal(IllegalMove.ALREADY_THERE(card=lead, pile=target), (lead,))
    if takes(rules, lead, cards[-1] if cards else None):
        return None
    if not cards:
        return Refusal(IllegalMove.KINGS_ONLY(card=lead), (lead,))
    needs = tuple(card for card in DECK if rules.builds(lead, card)) or (Need.EMPTY_COLUMN(),)
    message = IllegalMove.DOES_NOT_BUILD(card=lead, needs=needs, pile=target, end=cards[-1])
    return Refusal(message, (lead, cards[-1]))


def _carry(position: Position, move: Move, cards: Cards) -> Position:
    columns, cells = list(position.columns), position.cells
    face_down, waste, foundations = position.face_down, position.waste, position.foundations
    index = move.source.number - 1
    if move.source.place is Place.COLUMN:
        left = columns[index] = columns[index][: -move.size]
        if left and face_down[index] == len(left):
            face_down = (*face_down[:index], len(left) - 1, *face_down[index + 1 :])
    elif move.source.place is Place.CELL:
        cells = (*cells[:index], None, *cells[index + 1 :])
    else:
        waste = waste[:-1]

    if move.target.place is Place.COLUMN:
        columns[move.target.number - 1] += cards
    elif move.target == FREE_CELL:
        free = cells.index(None)
        cells = (*cells[:free], cards[0], *cells[free + 1 :])
    elif (slot := position.foundation_for(cards[0])) is not None:
        foundations = (*foundations[:slot], cards[0].rank, *foundations[slot + 1 :])
    return Position(
        position.rules, tuple(columns), face_down, position.stock, waste, cells, foundations, position.pass_number
    )
