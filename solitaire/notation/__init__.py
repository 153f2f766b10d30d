"""Reading what players type. Text becomes tokens, tokens become requests, and the position says which are legal."""

from solitaire.notation.meanings import Ambiguous, Draw, Meaning, Play, Reading, Skip, Undo
from solitaire.notation.reading import MAX_TIMES, MAX_TYPED, read_next
from solitaire.notation.suggestions import suggest

__all__ = [
    "MAX_TIMES",
    "MAX_TYPED",
    "Ambiguous",
    "Draw",
    "Meaning",
    "Play",
    "Reading",
    "Skip",
    "Undo",
    "read_next",
    "suggest",
]
