"""What a line of moves does that a player would have to think of, as sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from solitaire.cards import Card
from solitaire.engine import play
from solitaire.moves import FREE_CELL, HOME, WASTE, Move, Pile, Place, cell, column
from solitaire.position import Cards, Position
from solitaire.puzzles.goals import EmptyColumns, GetHome, Goal
from solitaire.words.message import Message, MessageKind


class Idea(MessageKind):
    """The most telling come first."""

    HOLD_BACK = "The {host} could have gone home, but it was needed first as a place for the {card}."
    TWIN_HOST = "The {card} had two places, and only the {host} {pile:in} would do."
    TWIN = "The {card} {pile:in} was the one to play, although its twin looked at least as near."
    GATHER = "Once the {card} was on the {host}, they could leave together in one move."
    RUN = "The run had to move a card at a time: the {card} stepped off the {host}, and joined it again."
    LONG_WAY = "{pile:capital} was the one to empty, although another had fewer cards."
    REFILL = "{pile:capital} had to be emptied, filled and emptied again."
    TWO_SPACES = "It took two new spaces: {pile} and {other}."
    SPACE = "Emptying {pile} made the room that you needed."
    BRIDGE = "The {host} had to move first, to make a place for the {card}."
    OPEN_HOME = "Sending the {first} home let the {card} follow, out of the way."
    FREE_A_CELL = "The {card} had to leave its cell, to make room for another card."
    UNCOVER = "The {host} had to be uncovered, as a place for the {card}."
    WASTE = "The way led through the waste, down to the {card}."
    STEP_ASIDE = "The {card} had to step aside before it could go home."


@dataclass(frozen=True, slots=True)
class _Piece:
    """One card, told from its twin by where it lay at the start."""

    card: Card
    pile: Pile
    cover: int  # the cards on it


@dataclass(frozen=True, slots=True)
class _Event:
    before: Position
    move: Move
    pieces: Sequence[_Piece]  # that moved, the leading one first
    host: _Piece | None
    uncovered: _Piece | None

    @property
    def lead(self) -> _Piece:
        return self.pieces[0]


def _piles(position: Position) -> dict[Pile, Cards]:
    return {
        **{column(number): cards for number, cards in enumerate(position.columns, 1)},
        **{cell(number): (card,) if card else () for number, card in enumerate(position.cells, 1)},
        WASTE: position.waste,
    }


class Reader:
    """Finds the ideas in solutions of one puzzle."""

    def __init__(self, start: Position, goal: Goal) -> None:
        self._start, self._goal = start, goal
        self._pieces = {
            pile: [_Piece(card, pile, len(cards) - at) for at, card in enumerate(cards, 1)]
            for pile, cards in _piles(start).items()
        }

    def ideas(self, line: Sequence[Move]) -> list[Message]:
        """The most telling first, and of one kind the earliest."""
        events = list(self._follow(line))
        found = [
            idea for at in range(len(events)) for idea in self._ideas_at(events[:at], events[at], events[at + 1 :])
        ]
        if len(dug := [event.lead for event in events if event.move.source == WASTE]) > 1:
            found.append(Idea.WASTE(card=dug[-1].card))
        if len(spaces := sorted({idea.arguments["pile"] for idea in found if idea.kind is Idea.SPACE})) == 2:
            found.append(Idea.TWO_SPACES(pile=spaces[0], other=spaces[1]))
        return [idea for kind in Idea for idea in found if idea.kind is kind]

    def _follow(self, line: Sequence[Move]) -> Iterator[_Event]:
        position, piles = self._start, dict(self._pieces)
        for move in line:
            source, target, size = move
            moved, left = piles[source][-size:], piles[source][:-size]
            target = cell(position.cells.index(None) + 1) if target == FREE_CELL else target
            under = piles.get(target, [])
            yield _Event(position, move, moved, under[-1] if under else None, left[-1] if left else None)
            piles[source] = left
            if target != HOME:
                piles[target] = under + moved
            position = play(position, (move,))

    def _ideas_at(self, past: list[_Event], now: _Event, future: list[_Event]) -> Iterator[Message]:
        if now.host:
            yield from _building(past, now, now.host, future)
        elif now.move.target == HOME:
            yield from self._going_home(past, now, future)
        source = now.move.source
        if source.place is Place.COLUMN and not now.uncovered:
            yield from self._emptying(source, future)
        if now.lead.pile == source and source.place is Place.CELL and any(map(_takes_the_last_cell, future)):
            yield Idea.FREE_A_CELL(card=now.lead.card)

    def _going_home(self, past: list[_Event], now: _Event, future: list[_Event]) -> Iterator[Message]:
        piece, goal = now.lead, self._goal
        card = piece.card
        if isinstance(goal, GetHome) and card.suit == goal.card.suit:
            moved = {event.lead for event in (*past, now, *future)}
            twins = (other for pile in self._pieces.values() for other in pile if other.card == card)
            if any(twin not in moved and twin.pile != piece.pile and twin.cover <= piece.cover for twin in twins):
                yield Idea.TWIN(card=card, pile=piece.pile)
            if any(event.lead == piece and not _could_go_home(event.before, card) for event in past):
                yield Idea.STEP_ASIDE(card=card)
        elif not _could_go_home(self._start, card):
            for event in past:
                # A card that merely lay on top of its successor had to move anyway.
                is_before = event.lead.card == (card.rank - 1, card.suit) and event.lead.pile != piece.pile
                if is_before and event.move.target == HOME:
                    yield Idea.OPEN_HOME(first=event.lead.card, card=card)

    def _emptying(self, pile: Pile, future: list[_Event]) -> Iterator[Message]:
        if not (height := len(self._pieces[pile])):
            return
        refills = [event for event in future if event.move.target == pile]
        is_emptied_again = any(event.move.source == pile and not event.uncovered for event in future)
        if not isinstance(self._goal, EmptyColumns):
            if refills:
                yield Idea.SPACE(pile=pile)
        elif refills:
            yield (Idea.REFILL if is_emptied_again else Idea.SPACE)(pile=pile)
        elif height > sorted(map(len, self._start.columns))[self._goal.count - 1]:
            yield Idea.LONG_WAY(pile=pile)


def _building(past: list[_Event], now: _Event, host: _Piece, future: list[_Event]) -> Iterator[Message]:
    piece, before = now.lead, now.before
    if _could_go_home(before, host.card):
        yield Idea.HOLD_BACK(card=piece.card, host=host.card)
    if sum(cards[-1:] == (host.card,) for cards in before.columns) > 1 and not _lies_on(now, host.card):
        yield Idea.TWIN_HOST(card=piece.card, host=host.card, pile=now.move.target)
    makes_room = any(event.move.target == now.move.source for event in future)  # which is then the point of the move
    if not makes_room and any((host, piece) in pairwise(event.pieces) for event in future):
        yield Idea.GATHER(card=piece.card, host=host.card)
    if any(host in event.pieces for event in past):
        was_on_it = any(event.lead == piece and event.uncovered == host for event in past)
        yield (Idea.RUN if was_on_it and host.pile.place is Place.COLUMN else Idea.BRIDGE)(
            card=piece.card, host=host.card
        )
    elif host.cover and host.pile != piece.pile:
        yield Idea.UNCOVER(card=piece.card, host=host.card)


def _lies_on(event: _Event, card: Card) -> bool:
    return event.uncovered is not None and event.uncovered.card == card


def _could_go_home(position: Position, card: Card) -> bool:
    return position.foundation_for(card) is not None


def _takes_the_last_cell(event: _Event) -> bool:
    return event.move.target == FREE_CELL and event.before.cells.count(None) == 1
