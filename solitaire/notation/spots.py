"""The ways of naming a number, a card or a pile. Each method yields every reading, with the index after it."""

from collections.abc import Iterator

from solitaire.cards import Suit
from solitaire.moves import FREE_CELL, HOME, WASTE, Pile, cell, column
from solitaire.notation.requests import EMPTY_COLUMN, Face, Spot
from solitaire.notation.tokens import END, NUMBER_WORDS, Token
from solitaire.rules import Rules

CELL_LETTERS = ("a", "b", "c", "d")
_NAMED_RANKS = {"a": 1, "ace": 1, "t": 10, "j": 11, "jack": 11, "q": 12, "queen": 12, "k": 13, "king": 13}
_SUITS: dict[str, tuple[Suit, ...]] = {name: (suit,) for suit in Suit for name in (suit.symbol, "cdhs"[suit])}
_COLOURS = {"red": (Suit.DIAMONDS, Suit.HEARTS), "black": (Suit.CLUBS, Suit.SPADES)}


class SpotReader:
    def __init__(self, rules: Rules, found: list[Token]) -> None:
        self.rules, self.tokens = rules, found

    def word(self, at: int) -> str:
        return self.tokens[at].word if at < len(self.tokens) else END

    def ends_clause(self, at: int) -> bool:
        return self.word(at) in (END, ",")

    def glued(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].glued

    def _clings(self, at: int) -> bool:
        """Whether only a letter or digit lies just before this one, with no space."""
        return self.glued(at) and not {self.word(at - 1), self.word(at)} & {">", "to", "from", ",", END}

    def past(self, at: int, *words: str) -> int:
        """Step over one of these words, if it is there."""
        return at + (self.word(at) in words)

    def splits_a_number(self, at: int) -> bool:
        return self.glued(at) and self.word(at).isdigit() and self.word(at - 1).isdigit()

    def numbers(self, at: int) -> Iterator[tuple[int, int]]:
        """`310` starts with 3, with 31 and with 310."""
        if self.word(at) in NUMBER_WORDS:
            yield NUMBER_WORDS.index(self.word(at)), at + 1
        elif self.word(at).isdigit():
            number, at = int(self.word(at)), at + 1
            yield number, at
            while number and self.splits_a_number(at):
                number, at = number * 10 + int(self.word(at)), at + 1
                yield number, at

    def whole_numbers(self, at: int) -> Iterator[tuple[int, int]]:
        return ((number, end) for number, end in self.numbers(at) if not self.splits_a_number(end))

    def plain_columns(self, at: int) -> Iterator[tuple[Pile, int]]:
        """A column that the game lacks is read too, so that the refusal can say so."""
        for number, end in self.numbers(at):
            alone = not (self.splits_a_number(at) or self.splits_a_number(end))
            if number <= max(self.rules.columns, 9) or (alone and number < 100):
                yield column(number or 10), end

    def piles(self, at: int) -> Iterator[tuple[Pile, int]]:
        """The piles that a card can leave."""
        word = self.word(at)
        yield from self.plain_columns(at)
        if word in ("column", "t") or (word == "c" and not self.rules.cells):
            yield from self.plain_columns(at + 1)
        elif word in ("w", "waste"):
            yield WASTE, self._past_noun(self.past(at + 1, "cards"))
        elif word in ("c", "cell"):
            yield from ((cell(number), end) for number, end in self.numbers(at + 1) if 0 < number < 10)
            if word == "cell" and self._is_cell_letter(at + 1):
                yield cell(CELL_LETTERS.index(self.word(at + 1)) + 1), at + 2
        elif word == "empty" and self.word(at + 1) == "cell":
            yield from self.piles(at + 1)

    def ranks(self, at: int) -> Iterator[tuple[int, int]]:
        if self.word(at) in _NAMED_RANKS:
            yield _NAMED_RANKS[self.word(at)], at + 1
        yield from ((number, end) for number, end in self.numbers(at) if 1 <= number <= 10)

    def cards(self, at: int, *, opens_move: bool = False) -> Iterator[tuple[Face, int]]:
        """A rank and a suit, either way round. A `d` that stands apart is a draw, except in `7 d`."""
        word = self.word(at)
        for rank, end in self.ranks(at):
            suit_at = self.past(end, "of")
            suit = self.word(suit_at)
            # The `c` of `7 c2` belongs to the 2.
            apart = not self.glued(suit_at) and suit_at == end and suit.isalpha()
            if suit in _SUITS and not (apart and (self._clings(suit_at + 1) or (suit == "d" and not opens_move))):
                yield Face(rank, _SUITS[suit]), suit_at + 1
        # The `h` of `7h 3` belongs to the 7.
        may_lead = self.glued(at + 1) or (word != "d" and not self._clings(at))
        if suits := _COLOURS.get(word) or (_SUITS.get(word) if may_lead else None):
            yield from ((Face(rank, suits), end) for rank, end in self.ranks(at + 1))

    def faces(self, at: int, *, opens_move: bool = False) -> Iterator[tuple[Spot, int]]:
        """A card or a named rank, with the pile that it is in if that follows: `6c from 3`, `queen`."""
        found = list(self.cards(at, opens_move=opens_move))
        if self.word(at) in _NAMED_RANKS and self.word(at) != "t":
            found.append((Face(_NAMED_RANKS[self.word(at)]), at + 1))
        for face, end in found:
            yield Spot(None, face), end
            if self.word(end) in ("from", "in"):
                yield from ((Spot(pile, face), after) for pile, after in self.piles(end + 1))

    def sources(self, at: int) -> Iterator[tuple[Spot, int]]:
        yield from self.faces(at, opens_move=True)
        for pile, end in self.piles(at):
            yield Spot(pile), end
            yield from ((Spot(pile, face), after) for face, after in self.cards(end))

    def targets(self, at: int) -> Iterator[tuple[Spot, int]]:
        yield from self.faces(at)
        yield from ((Spot(pile), end) for pile, end in self.piles(at) if pile == column(pile.number))
        at = self.past(at, "a")
        if self.word(at) == "empty" and self.word(at + 1) == "cell":
            at += 1
        word = self.word(at)
        if word in ("e", "empty"):
            yield EMPTY_COLUMN, self._past_noun(self.past(at + 1, "empty"))
            if self.word(at + 1) == "column":
                yield from ((Spot(pile), end) for pile, end in self.plain_columns(at + 2) if self.ends_clause(end))
        elif word in ("f", "h", "home", "c", "cell"):
            spot = Spot(FREE_CELL if word in ("c", "cell") else HOME)
            yield spot, self._past_noun(at + 1)
            if word == "cell" and self._is_cell_letter(at + 1):
                yield spot, at + 2
            # Which foundation or cell makes no difference, so its number is dropped, unless it starts the next move.
            for number, end in self.whole_numbers(at + 1):
                if word != "h" and number <= 12 and (self.glued(at + 1) or (len(word) > 1 and self.ends_clause(end))):
                    yield spot, end

    def _is_cell_letter(self, at: int) -> bool:
        return self.word(at) in CELL_LETTERS and not self._clings(at + 1)

    def _past_noun(self, at: int) -> int:
        """Step over the last word of `empty column` or `waste pile`, but not the first of `column 4`."""
        return at if any(self.numbers(at + 1)) else self.past(at, "column")
