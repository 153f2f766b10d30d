"""Every way in which the start of some tokens could be one move. It knows the rules, but not the position.

Spaces separate moves as well as the parts of a move, so each parse has a cost for how unlikely it is, and the
cheapest way through what follows decides: `7h 3 7` is a card and then a move, not a move and then a lone 7.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.moves import FREE_CELL, HOME, column
from solitaire.notation.meanings import Command, Draw, Skip, Undo
from solitaire.notation.requests import WHOLE_RUN, Face, Request, Spot
from solitaire.notation.spots import SpotReader
from solitaire.notation.tokens import END, Token
from solitaire.rules import Rules

_HORIZON = 10  # how many tokens ahead to look for the start of a later move
_LOOSE_COUNT, _NO_SUCH_MOVE, _LONE_PILE, _UNREADABLE = 1, 2, 3, 10
_LIKELY_COUNT = 20  # `draw 12` is a count, and `draw 37` is a draw and a move
_LINKS = (">", "to", "on", "in")
_NEVER_FIRST = (*_LINKS, "x", "of", "times", "cards")
_COMMANDS: dict[str, type[Draw | Undo]] = {
    "d": Draw,
    "draw": Draw,
    "stock": Draw,
    "redeal": Draw,
    "u": Undo,
    "undo": Undo,
}
_REPEATS = {"once": 1, "twice": 2, "thrice": 3}


class Parse(NamedTuple):
    wish: Request | Command
    end: int
    cost: int = 0
    # It could be the first half of something longer, so it needs a readable sequel and gives way to a longer parse.
    partial: bool = False


class Grammar(SpotReader):
    def __init__(self, rules: Rules, found: list[Token]) -> None:
        super().__init__(rules, found)
        self._parses: dict[int, list[Parse]] = {}
        self._costs: dict[int, int] = {}

    def likeliest(self) -> list[Parse]:
        """The readings of the first move that are worth trying, longest first."""
        parses = self.parses(0)
        if len({parse.end for parse in parses}) > 1:
            totals = [parse.cost + self._cost_from(parse.end) for parse in parses]
            ends = {parse.end for parse, total in zip(parses, totals, strict=True) if total == min(totals)}
            parses = [p for p in parses if p.end == max(ends) or (p.end in ends and not p.partial)]
        return sorted(parses, key=lambda parse: (-parse.end, parse.cost))

    def parses(self, at: int) -> list[Parse]:
        if at not in self._parses:
            found = (*self._commands(at), *self._requests(at))
            self._parses[at] = [parse for parse in found if self._can_end(at, parse)]
        return self._parses[at]

    def _cost_from(self, at: int) -> int:
        if self.ends_clause(at) or at >= _HORIZON:
            return 0
        if at not in self._costs:
            onward = (parse.cost + self._cost_from(parse.end) for parse in self.parses(at))
            self._costs[at] = min(onward, default=_UNREADABLE + _HORIZON - at)
        return self._costs[at]

    def _can_end(self, start: int, parse: Parse) -> bool:
        end = parse.end
        if self.ends_clause(end):
            return True
        if self.word(end) in _NEVER_FIRST or self.splits_a_number(end):
            return False
        if self.glued(end):  # as in `3f4f` and `37d`
            last = self.word(end - 1)
            seam = last == "f" or last.isdigit() != self.word(end).isdigit()
            if parse.partial or not seam or not all(map(self.glued, range(start + 1, end))):
                return False
        elif not parse.partial or not isinstance(parse.wish, Request):
            return True
        return end >= _HORIZON or bool(self.parses(end))

    def _commands(self, at: int) -> Iterator[Parse]:
        word, end = self.word(at), at + 1
        if word == "skip":
            yield Parse(Skip(), end)
        if (command := _COMMANDS.get(word if word.strip(word[0]) else word[0])) is None:
            return
        if len(word) > 1 and not word.strip("du"):
            yield Parse(command(len(word)), end)
            return
        if self.word(end) == "all" and self.ends_clause(end + 1):
            return
        yield Parse(command(1), self._past_stock(end) if command is Draw else end, partial=True)
        for times, after in self._repeats(end):
            yield Parse(command(times), self._past_stock(after))
        for times, after in self.whole_numbers(end):
            sure = self.glued(end) or (len(word) > 1 and times <= _LIKELY_COUNT and self.ends_clause(after))
            yield Parse(command(times), after, 0 if sure else _LOOSE_COUNT)

    def _past_stock(self, at: int) -> int:
        after = self.past(at, "from")
        return after + 1 if self.word(after) == "stock" else at

    def _repeats(self, at: int) -> Iterator[tuple[int, int]]:
        if self.word(at) in _REPEATS:
            yield _REPEATS[self.word(at)], at + 1
        if self.word(after := self.past(at, "a")) == "cards":
            yield 1, after + 1
        yield from self._counts(at, "times", "cards")

    def _counts(self, at: int, *units: str) -> Iterator[tuple[int, int]]:
        """`x2`, `2x`, `2 cards`."""
        if self.word(at) == "x":
            yield from self.whole_numbers(at + 1)
        yield from ((number, end + 1) for number, end in self.whole_numbers(at) if self.word(end) in ("x", *units))

    def _sizes(self, at: int) -> Iterator[tuple[int, int]]:
        if self.word(at) == "all":
            yield WHOLE_RUN, self.past(at + 1, "all", "cards")
        yield from self._counts(at, "cards")

    def _requests(self, at: int) -> Iterator[Parse]:
        start = self.past(at, "from")
        yield from self._taps(start)
        yield from self._journeys(start, None)
        for size, end in self._sizes(at):  # `2 cards from 3 to 7`
            if self.word(end) in ("from", "of"):
                yield from self._journeys(end + 1, size)

    def _taps(self, at: int) -> Iterator[Parse]:
        for source, end in self.sources(at):
            yield Parse(Request(source), end, self._cost(source) + (0 if source.face else _LONE_PILE), partial=True)
        for rank, end in self.ranks(at):
            if rank > 1 or self.word(at) != "1":
                yield Parse(Request(Spot(None, Face(rank))), end, _LONE_PILE, partial=True)

    def _journeys(self, at: int, size: int | None) -> Iterator[Parse]:
        for source, end in self.sources(at):
            for count, link_at in [(size, end), *(self._sizes(end) if size is None else ())]:
                for target, link, after in self._destinations(at, source, link_at):
                    cost = (
                        self._cost(source)
                        + self._cost(target)
                        + (_NO_SUCH_MOVE if source.pile and source == target else 0)
                    )
                    partial = target.pile == FREE_CELL and self.word(end) == "c"  # `6c` may go on as `6c 7c`
                    yield Parse(Request(source, target, count, link), after, cost, partial)
                    for stated, last in self._sizes(after) if count is None else ():
                        yield Parse(Request(source, target, stated, link), last, cost)
        yield from self._ranks_onto(at)

    def _destinations(self, start: int, source: Spot, at: int) -> Iterator[tuple[Spot, str, int]]:
        link = self.word(at) if self.word(at) in _LINKS else ""
        is_number = any(end == at for _, end in self.numbers(start))
        if self.word(at) == "," and is_number and not self._cost(source):  # `3,7` and `3.7`, but not `3,7,5`
            for pile, end in self.plain_columns(at + 1):
                if self.word(end) == END or (self.word(end) == "," and self.word(end + 1) == END):
                    yield Spot(pile), "to", end
        is_rank = is_number or any(end == at for _, end in self.ranks(start))
        first = self.past(at + 1, "of", "to") if link else at
        for target, end in self.targets(first):
            letter = self.word(first) if end == first + 1 and not link else ""
            if letter in ("h", "c") and is_rank and not (letter == "c" and source.pile and self.rules.cells):
                continue  # `3h` and `kc` are cards, but `3c` may be column 3 to a cell
            if target.pile in (HOME, FREE_CELL) or not (self.splits_a_number(at) and self._is_ten(at - 1, start)):
                yield target, link, end

    def _is_ten(self, at: int, start: int) -> bool:
        """`30` is column 3 to column 10, but `10` is only ten."""
        return at == start and self.word(at) == "1" and self.word(at + 1) == "0"

    def _ranks_onto(self, at: int) -> Iterator[Parse]:
        """Numbers as ranks, where that reads naturally: `6 on 7`, `10 j`."""
        for rank, end in self.whole_numbers(at):
            link = self.word(end) if self.word(end) in _LINKS else ""
            for higher, after in self.ranks(end + bool(link)):
                if higher == rank + 1 and rank and (link == "on" or higher > 10):
                    yield Parse(Request(Spot(None, Face(rank)), Spot(None, Face(higher)), None, link), after)

    def _cost(self, spot: Spot) -> int:
        pile = spot.pile
        return _NO_SUCH_MOVE if pile and pile == column(pile.number) and pile.number > self.rules.columns else 0
