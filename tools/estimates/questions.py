"""The positions at which players ask whether they can still win: somewhere in a game that they go on to lose."""

import random
from collections.abc import Sequence

from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import FORTY_AND_EIGHT, FORTY_THIEVES, GAMES, JOSEPHINE
from solitaire.moves import Move
from solitaire.position import Position
from solitaire.rules import GRADED_LEVELS, Rules
from tools.chances.players import plain_moves, played

_FIRST_DEAL = 3 * 10**9  # neither banked nor trained on
_FAVOURITES = (FORTY_THIEVES, FORTY_THIEVES, FORTY_THIEVES, FORTY_AND_EIGHT, JOSEPHINE)
_OTHERS = 3  # of every eight questions


def game_of(number: int) -> Rules:
    """Mostly the games that are played most, and the others in turn."""
    cycle, place = divmod(number, len(_FAVOURITES) + _OTHERS)
    if place >= _OTHERS:
        return _FAVOURITES[place - _OTHERS]
    others = [rules for rules in GAMES.values() if rules not in _FAVOURITES]
    return others[(cycle * _OTHERS + place) % len(others)]


def lost_game(number: int, *, fresh: bool) -> tuple[Position, Sequence[Move]] | None:
    """Half are of graded deals. `fresh` games share no deal with the others. None if the player won."""
    rules, chooser = game_of(number), random.Random(2 * number + fresh)
    deal = _FIRST_DEAL + 2 * number + fresh
    if chooser.random() < 0.5:
        level = chooser.choice(GRADED_LEVELS)
        deal = chooser.choice([each.number for each in shipped(rules.slug, level) if each.number % 2 == fresh])
        rules = rules.at(level)
    start = numbered_deal(rules, deal).start(rules)
    if chooser.random() < 0.5:
        moves = played(start, number, careless=True, quick=True).moves
    else:
        moves = plain_moves(start, fills_spaces=chooser.random() < 0.5)
    return None if play(start, moves).won else (start, moves)


def question(number: int, *, fresh: bool) -> Position | None:
    """From the middle four fifths of a lost game."""
    if (game := lost_game(number, fresh=fresh)) is None:
        return None
    start, moves = game
    return play(start, moves[: round(random.Random(f"{number} {fresh}").uniform(0.1, 0.9) * len(moves))])
