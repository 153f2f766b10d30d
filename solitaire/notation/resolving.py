"""Holding a request against the position: which moves it could be, or why each is refused."""

from collections.abc import Iterator
from dataclasses import replace

from solitaire.assists.choices import Choice, choose
from solitaire.assists.tap import tap, tap_card
from solitaire.engine import movable, reachable, refuse_source, run_length, sources, takes
from solitaire.moves import Move, Pile, Place, column
from solitaire.notation.requests import EMPTY_COLUMN, WHOLE_RUN, Face, Request, Spot
from solitaire.position import Visible
from solitaire.refusals import IllegalMove, Refusal
from solitaire.rules import Group


def resolve(position: Visible, request: Request) -> Iterator[Choice | Refusal]:
    """Every outcome of a request. There is always at least one."""
    starts = _starts(position, request.source)
    if isinstance(starts, Refusal):
        yield starts
        return
    for source, depth in starts:
        if request.target is None:
            yield _tap(position, source, None if request.link == "tap" and depth == 1 else depth)
            continue
        targets = _targets(position, request.target)
        if depth and depth > _longest(position, source):
            yield _covered(position, source, depth)
        elif isinstance(targets, Refusal):
            yield targets
        else:
            for target in targets:
                yield from _journeys(position, request, source, depth, target)


def _starts(position: Visible, spot: Spot) -> list[tuple[Pile, int | None]] | Refusal:
    """The piles that could be meant, each with how deep the named card lies, counting the last card as 1."""
    if spot.pile and (refusal := refuse_source(position, spot.pile)):
        return refusal
    piles = [spot.pile] if spot.pile else sources(position)
    if not spot.face:
        return [(pile, None) for pile in piles]
    found: list[tuple[Pile, int | None]] = [
        (pile, depth)
        for pile in piles
        for depth, card in enumerate(reversed(reachable(position, pile)), 1)
        if spot.face.matches(card)
    ]
    home = [top >= spot.face.rank for suit in spot.face.suits for top in position.foundations_of(suit)]
    why = IllegalMove.IS_HOME if all(home) else IllegalMove.NOT_FREE_OR_HOME if any(home) else IllegalMove.NOT_FREE
    return found or _absent(position, spot.pile, spot.face, why)


def _absent(position: Visible, pile: Pile | None, face: Face, otherwise: IllegalMove) -> Refusal:
    if pile is None:
        return Refusal(otherwise(face=face))
    card = reachable(position, pile)[-1]
    return Refusal(IllegalMove.ANOTHER_CARD_THERE(pile=pile, card=card, face=face), (card,))


def _targets(position: Visible, spot: Spot) -> list[Pile] | Refusal:
    if spot == EMPTY_COLUMN:
        if () not in position.columns:
            return Refusal(IllegalMove.NO_EMPTY_COLUMN())
        return [column(position.columns.index(()) + 1)]
    if not spot.face:
        return [spot.pile] if spot.pile else []
    if spot.pile and (refusal := refuse_source(position, spot.pile)):
        return refusal
    found = [
        column(number)
        for number, cards in enumerate(position.columns, 1)
        if cards and spot.face.matches(cards[-1]) and spot.pile in (None, column(number))
    ]
    named = spot.pile if spot.pile and spot.pile.place is Place.COLUMN else None
    return found or _absent(position, named, spot.face, IllegalMove.NO_COLUMN_ENDS_IN)


def _longest(position: Visible, source: Pile) -> int:
    """The most cards that could leave a pile together, counting run shortcuts."""
    return max(movable(position, source), run_length(position, source))


def _covered(position: Visible, source: Pile, depth: int, why: IllegalMove = IllegalMove.COVERED) -> Refusal:
    cards = reachable(position, source)
    card, cover = cards[-depth], cards[-1]
    return Refusal(why(card=card, pile=source, cover=cover), (card, cover))


def _tap(position: Visible, source: Pile, depth: int | None) -> Choice | Refusal:
    if depth and depth > movable(position, source):
        why = IllegalMove.COVERED_BY_ITS_RUN if depth <= run_length(position, source) else IllegalMove.COVERED
        return _covered(position, source, depth, why)
    move = tap_card(position, source, depth) if depth else tap(position, source)
    chosen = move if isinstance(move, Refusal) else choose(position, move)
    return chosen if isinstance(chosen, Refusal) else replace(chosen, guessed=True)


def _journeys(
    position: Visible, request: Request, source: Pile, depth: int | None, target: Pile
) -> Iterator[Choice | Refusal]:
    to_column = target.place is Place.COLUMN and target.number <= position.rules.columns
    if depth and depth > 1 and target.place is not Place.COLUMN:
        yield _covered(position, source, depth)
    elif request.size is not None and request.size != WHOLE_RUN:
        if depth in (None, 1, request.size):  # a run may be named by either end
            yield choose(position, Move(source, target, request.size))
        else:
            lead = reachable(position, source)[-(depth or 1)]
            yield Refusal(IllegalMove.WRONG_COUNT(card=lead, count=depth, stated=request.size), (lead,))
    elif not to_column or (depth and (depth > 1 or request.size is None)):
        yield choose(position, Move(source, target, depth or 1))
    else:
        for size in _sizes(position, request, source, target):
            yield choose(position, Move(source, target, size))


def _sizes(position: Visible, request: Request, source: Pile, target: Pile) -> list[int]:
    """The lengths that the player may mean, having given none."""
    cards, under = reachable(position, source), position.columns[target.number - 1]
    fitting = [
        size
        for size in range(1, _longest(position, source) + 1)
        if takes(position.rules, cards[-size], under[-1] if under else None)
    ]
    if request.size == WHOLE_RUN:
        return fitting[-1:] or [run_length(position, source)]
    if 1 in fitting and (request.link == ">" or position.rules.group is Group.NONE):
        return [1]
    return fitting or [1]
