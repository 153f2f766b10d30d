"""Cutting tidy text into words, single letters and single digits. What a letter means is left to the grammar."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

END = ";"
UNKNOWN = "?"
NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)

# Each word of the grammar, and the other ways of saying it.
_SYNONYMS = {
    END: "then and",
    "to": "too into toward towards",
    "on": "onto upon",
    "in": "at",
    "from": "",
    "of": "",
    "column": "col cols columns pile tableau tab row",
    "waste": "waist discard discards wastepile talon",
    "cell": "cells sell freecell fc reserve",
    "home": "foundation foundations found up out off",
    "empty": "space spaces gap blank free hole slot spot",
    "all": "run whole everything stack group sequence",
    "cards": "card",
    "times": "time turns",
    "once": "",
    "twice": "",
    "thrice": "",
    "draw": "deal flip turn",
    "draws": "deals flips",
    "stock": "deck",
    "redeal": "recycle",
    "undo": "oops takeback",
    "undos": "undoes",
    "back": "",
    "redo": "",
    "skip": "",
    "collect": "",
    "finish": "",
    "hint": "",
    "solver": "",
    "restart": "",
    "resign": "",
    "tap": "",
    "through": "thru",
    "ace": "",
    "jack": "knave",
    "queen": "",
    "king": "",
    "♣": "club clubs",
    "♦": "diamond diamonds",
    "♥": "heart hearts",
    "♠": "spade spades",
    "red": "",
    "black": "",
    **dict.fromkeys(NUMBER_WORDS, ""),
    "": "move moves play played put send take go the an my top please pls thanks number over now",
}
_WORDS = {other: word for word, others in _SYNONYMS.items() for other in (word, *others.split()) if other}
_LETTERS = "abcdefhjkqstuwx"
_PIECE = re.compile("|".join(sorted([*filter(str.isalpha, _WORDS), *_LETTERS], key=len, reverse=True)))
_MOST_PIECES = 4
# Only names of things are guessed at. A guessed command could turn "black" into "back".
_GUESSABLE = [
    *("column", "tableau", "waste", "foundation", "empty", "queen"),
    *("clubs", "diamonds", "hearts", "spades", "freecell"),
]
_ATOM = re.compile(r"[a-z]+|[->]+|[,./]+|\S")
_MARKS = {">": ">", "@": "from", END: END}


class Token(NamedTuple):
    word: str
    start: int
    end: int
    glued: bool  # no space before it
    mark: str = ""  # its first character, as typed


def tokens(text: str, limit: int) -> list[Token]:
    """The first tokens, from the first that is not punctuation."""
    found = _scan(text)
    first = next((token for token in found if token.word not in (END, ",")), None)
    return [first, *islice(found, limit - 1)] if first else []


def _scan(text: str) -> Iterator[Token]:
    last_end = -1
    for atom in _ATOM.finditer(text):
        start = atom.start()
        for word, length in _split(atom[0]):
            if word:
                yield Token(word, start, start + length, start == last_end, text[start])
                last_end = start + length
            start += length


def _split(atom: str) -> tuple[tuple[str, int], ...]:
    if atom.isdigit() or atom in _MARKS:
        return ((_MARKS.get(atom, atom), 1),)
    if atom[0] in "->,./":
        return (("to" if atom[0] in "->" else ",", len(atom)),)
    if atom[0] in "du" and not atom.strip(atom[0]):
        return ((atom, len(atom)),)
    return _split_word(atom) if len(atom) <= 30 else ((UNKNOWN, len(atom)),)


@lru_cache(maxsize=1024)
def _split_word(atom: str) -> tuple[tuple[str, int], ...]:
    if atom in _WORDS:
        return ((_WORDS[atom], len(atom)),)
    if len(atom) >= 4 and (close := get_close_matches(atom, _GUESSABLE, 1, 0.8)) and close[0][0] == atom[0]:
        return ((_WORDS[close[0]], len(atom)),)
    pieces = _PIECE.findall(atom)
    if len(pieces) <= _MOST_PIECES and "".join(pieces) == atom:
        return tuple((_WORDS.get(piece, piece), len(piece)) for piece in pieces)
    return ((UNKNOWN, len(atom)),)
