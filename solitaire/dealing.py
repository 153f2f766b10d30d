"""Shuffling and laying out. A seed gives the same deal on every machine and Python version."""

import hashlib
import itertools
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.cards import ACE, CARDS_BY_CODE, DECK, Card, Suit
from solitaire.position import Cards, Position
from solitaire.rules import Rules

MAX_DEAL_NUMBER = 2**53 - 1  # the largest integer that Discord and JavaScript carry
MAX_MICROSOFT_NUMBER = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Deal:
    """The dealt cards, in the shape that records have."""

    columns: tuple[Cards, ...]
    face_down: tuple[int, ...]
    stock: Cards
    cells: tuple[Card | None, ...]
    foundations: Cards

    def start(self, rules: Rules) -> Position:
        tops = tuple(
            sum(self.foundations.count(card) > copy for card in set(self.foundations) if card.suit == suit)
            for suit in Suit
            for copy in range(rules.decks)
        )
        return Position(rules, self.columns, self.face_down, self.stock, (), self.cells, tops)

    def to_json(self) -> dict[str, Any]:
        return {
            "columns": [[card.code for card in column] for column in self.columns],
            "face_down": list(self.face_down),
            "stock": [card.code for card in self.stock],
            "cells": [card.code if card else None for card in self.cells],
            "foundations": [card.code for card in self.foundations],
        }

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "Deal":
        """Read what `to_json` wrote. People's files go through `solitaire.records`, which checks them."""
        return cls(
            tuple(tuple(CARDS_BY_CODE[code] for code in column) for column in written["columns"]),
            tuple(written["face_down"]),
            tuple(CARDS_BY_CODE[code] for code in written["stock"]),
            tuple(CARDS_BY_CODE[code] if code else None for code in written["cells"]),
            tuple(CARDS_BY_CODE[code] for code in written["foundations"]),
        )


def numbered_deal(rules: Rules, number: int) -> Deal:
    """The public deal with this number. It is the same on every level."""
    return seeded_deal(rules, hashlib.sha256(f"thieves/1/{rules.slug}/{number}".encode()).digest())


def has_microsoft_deals(rules: Rules) -> bool:
    """Whether the cards are laid out as in FreeCell."""
    return rules.depths == (7,) * 4 + (6,) * 4 and rules.cells == 4 and not any(rules.face_down)


def microsoft_deal(number: int) -> Deal:
    """Microsoft FreeCell's deal of this number, which comes from the `rand` of its C library."""
    pack, state = sorted(DECK), number
    dealt = []
    while pack:
        state = (state * 214013 + 2531011) % 2**31
        pick = (state >> 16) % len(pack)
        pack[pick], pack[-1] = pack[-1], pack[pick]
        dealt.append(pack.pop())
    return Deal(tuple(tuple(dealt[index::8]) for index in range(8)), (0,) * 8, (), (None,) * 4, ())


def seeded_deal(rules: Rules, seed: bytes) -> Deal:
    """Deal from a 256-bit seed. Secret deals come straight here: a small number could be searched for."""
    pack = DECK * rules.decks
    home = tuple(card for card in pack if rules.aces_home and card.rank == ACE)
    cards = iter(shuffled([card for card in pack if card not in home], seed))
    columns = tuple(tuple(itertools.islice(cards, depth)) for depth in rules.depths)
    cells = tuple(next(cards) if cell in rules.dealt_cells else None for cell in range(rules.cells))
    return Deal(columns, rules.face_down, tuple(cards), cells, home)


def shuffled(cards: Sequence[Card], seed: bytes) -> list[Card]:
    """Fisher-Yates over SHA-256, because Python promises nothing about `random.shuffle`."""
    result, words = list(cards), _random_words(seed)
    for last in range(len(result) - 1, 0, -1):
        choices = last + 1
        unbiased = 2**32 - 2**32 % choices
        pick = next(word for word in words if word < unbiased) % choices
        result[last], result[pick] = result[pick], result[last]
    return result


def _random_words(seed: bytes) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + block.to_bytes(4, "big")).digest())
