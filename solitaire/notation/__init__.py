"""Reading what players type. Text becomes tokens, tokens become requests, and the position says which are legal."""

from solitaire.notation.meanings import Ambiguous, Button, Draw, Meaning, Play, Reading, Redo, Skip, Undo
from solitaire.notation.reading import MAX_TIMES, MAX_TYPED, read_next
from solitaire.notation.suggestions import suggest

__all__ = [
    "MAX_TIMES",
    "MAX_TYPED",
    "Ambiguous",
    "Button",
    "Draw",
    "Meaning",
    "Play",
    "Reading",
    "Redo",
    "Skip",
    "Undo",
    "read_next",
    "suggest",
]
