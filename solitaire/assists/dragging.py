"""What a hand may do with the cards: which it can lift, where they can be dropped, and where a tap sends each.

`shortcut` is whether the player may lift a run in a game that moves one card at a time.
"""

from collections.abc import Mapping

from solitaire.assists.choices import carry_out, choices_among
from solitaire.assists.tap import tap, tap_card
from solitaire.engine import legal_moves, movable, reachable, refuse_run, refuse_source, run_length
from solitaire.moves import DRAW, WASTE, Move, Pile, Place, column
from solitaire.position import Visible
from solitaire.refusals import IllegalMove, Refusal
from solitaire.rules import Group


def grip(position: Visible, pile: Pile, *, shortcut: bool) -> int:
    """The most cards that can be lifted from a pile."""
    return run_length(position, pile) if shortcut and position.rules.group is Group.NONE else movable(position, pile)


def drops(position: Visible, *, shortcut: bool) -> list[Move]:
    moves = [move for move in legal_moves(position) if move != DRAW]
    if shortcut and position.rules.group is Group.NONE:
        spaces = [column(number) for number, cards in enumerate(position.columns, 1) if not cards]
        for run in (choice.move for choice in choices_among(position, ())):
            moves += [run._replace(target=space) for space in spaces] if run.target in spaces else [run]
    return moves


def covered_taps(position: Visible, possible: list[Move], taps: Mapping[Pile, Move | None]) -> list[Move]:
    """For each covered card that leads a group with somewhere to go, where a tap on it sends that group."""
    found = []
    for source, size in dict.fromkeys((move.source, move.size) for move in possible if move.size > 1):
        usual = taps[source]
        move = usual if usual and usual.size == size else tap_card(position, source, size)
        if isinstance(move, Move) and move in possible:
            found.append(move)
    return found


def carry_dragged(position: Visible, move: Move, *, shortcut: bool) -> tuple[Move, ...] | Refusal:
    return _refuse_lift(position, move.source, move.size, shortcut) or carry_out(position, move)


def why_not(position: Visible, source: Pile, size: int, target: Pile | None, *, shortcut: bool) -> Refusal | None:
    """Why the last cards of a pile cannot be dropped on a target or, without one, played by a tap."""
    if refusal := _refuse_lift(position, source, size, shortcut):
        return refusal
    move = (
        Move(source, target, size)
        if target
        else tap_card(position, source, size)
        if size > 1
        else tap(position, source)
    )
    outcome = carry_out(position, move) if isinstance(move, Move) else move
    return outcome if isinstance(outcome, Refusal) else None


def _refuse_lift(position: Visible, source: Pile, size: int, shortcut: bool) -> Refusal | None:
    if (refusal := refuse_source(position, source)) or size == 1:
        return refusal
    cards = position.waste if source == WASTE else reachable(position, source)
    if size > len(cards):
        has_more = source.place is Place.COLUMN and position.face_down[source.number - 1]
        return Refusal(
            IllegalMove.FACE_DOWN() if has_more else IllegalMove.TOO_FEW_FACE_UP(pile=source, count=len(cards))
        )
    if source == WASTE:
        return Refusal(IllegalMove.COVERED(card=cards[-size], pile=source, cover=cards[-1]))
    if position.rules.group is Group.NONE and not shortcut:
        if any((move.source, move.size) == (source, size) for move in drops(position, shortcut=True)):
            return Refusal(IllegalMove.RUN_SHORTCUT_OFF(card=cards[-size]))
        return Refusal(IllegalMove.COVERED(card=cards[-size], pile=source, cover=cards[-1]))
    return refuse_run(position, source, size)
