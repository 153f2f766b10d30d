"""Where one tap on a pile sends its card: home, else onto a matching card, else to a cell or an empty column."""

from solitaire.cards import DECK, KING, Card
from solitaire.engine import movable, reachable, refuse_source, run_length
from solitaire.moves import FREE_CELL, HOME, Move, Pile, Place, column
from solitaire.position import Position, Visible
from solitaire.refusals import Reason, Refusal
from solitaire.rules import Empty, Group


def tap(position: Visible, pile: Pile) -> Move | Refusal:
    """The move that a tap on a column, a cell or the waste plays."""
    if refusal := refuse_source(position, pile):
        return refusal
    most = movable(position, pile)
    # A tap keeps a run together on its way into an empty column.
    parked = range(most if position.rules.group is Group.RUN else 1, most + 1)
    return (
        _home(position, pile)
        or _onto_card(position, pile, range(1, most + 1))
        or _park(position, pile, parked)
        or _nowhere(position, pile, 1)
    )


def tap_card(position: Visible, pile: Pile, size: int) -> Move | Refusal:
    """Like `tap`, for the card that leads the last `size` cards of a pile. They must be able to move as one."""
    sizes = range(size, size + 1)
    move = (_home(position, pile) if size == 1 else None) or _onto_card(position, pile, sizes)
    if not move and size == 1 and isinstance(tapped := tap(position, pile), Move):
        return tapped
    return move or _park(position, pile, sizes) or _nowhere(position, pile, size)


def is_sideways(position: Position, source: Pile, size: int) -> bool:
    """Whether these cards already lie on a card that they build on."""
    cards = reachable(position, source)
    return size < len(cards) and position.rules.builds(cards[-size], cards[-size - 1])


def is_whole_column(position: Position, source: Pile, size: int) -> bool:
    return source.place is Place.COLUMN and size == len(position.columns[source.number - 1])


def appeal(position: Position, card: Card, target: Pile) -> tuple[int, int, int]:
    """Rank a column as a place for a card: the longer run of its suit, the longer run, then the less it buries."""
    cards = reachable(position, target)
    run = run_length(position, target)
    suited = next((count for count in range(run) if cards[-count - 1].suit != card.suit), run)
    buried = position.columns[target.number - 1][:-run]
    return suited, run, min(buried).rank if buried else KING + 1


def _home(position: Position, pile: Pile) -> Move | None:
    return None if position.foundation_for(reachable(position, pile)[-1]) is None else Move(pile, HOME)


def _onto_card(position: Position, pile: Pile, sizes: range) -> Move | None:
    cards, builds = reachable(position, pile), position.rules.builds
    moves = []
    for size in sizes:
        lead = cards[-size]
        wanted = lead.rank + 1
        for number, under in enumerate(position.columns, 1):
            if under and under[-1].rank == wanted and builds(lead, under[-1]) and column(number) != pile:
                moves.append(Move(pile, column(number), size))
    if len(moves) < 2:
        return moves[0] if moves else None
    return max(
        moves,
        key=lambda move: (
            not is_sideways(position, pile, move.size),
            move.size,
            appeal(position, cards[-move.size], move.target),
        ),
    )


def _park(position: Position, pile: Pile, sizes: range) -> Move | None:
    """An empty column is worth more than a cell, so only a King, which could never leave a cell, prefers it."""
    cards = reachable(position, pile)
    to_cell = Move(pile, FREE_CELL) if None in position.cells and pile.place is not Place.CELL and 1 in sizes else None
    if () in position.columns:
        for size in reversed(sizes):
            welcome = cards[-size].rank == KING or (position.rules.empty is Empty.ANY and not to_cell)
            if welcome and not is_whole_column(position, pile, size):
                return Move(pile, column(position.columns.index(()) + 1), size)
    return to_cell


def _nowhere(position: Position, pile: Pile, size: int) -> Refusal:
    card = reachable(position, pile)[-size]
    needs = [str(host) for host in DECK[card.rank :: KING] if position.rules.builds(card, host)]
    if (position.rules.empty is Empty.ANY or card.rank == KING) and () not in position.columns:
        needs.append("an empty column")
    if position.cells and pile.place is not Place.CELL:
        needs.append("a free cell")
    if not needs or card.rank == KING:
        needs.append(f"{Card(card.rank - 1, card.suit)} at home")
    return Refusal(Reason.NOWHERE_TO_GO, f"{card} has nowhere to go: it needs {' or '.join(needs)}.", (card,))
