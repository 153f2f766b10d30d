"""Records: a game, its dealt cards and some moves, as JSON from outside. Nothing in one is taken on trust."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from solitaire.cards import ACE, CARDS_BY_CODE, DECK, Card
from solitaire.dealing import Deal
from solitaire.moves import Move, parse_move
from solitaire.names import find_game, find_level, suggest_games
from solitaire.position import Cards
from solitaire.rules import Level, Rules

MAX_RECORD_SIZE = 4_000_000  # characters of JSON
MAX_NESTING = 32
MAX_MOVES = 100_000

_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


class RecordError(ValueError):
    """A record or its file cannot be used. The message is one line, and says why."""


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules  # already at the level
    deal: Deal
    moves: tuple[Move, ...] = ()  # well spelled, but not yet known to be legal
    level: Level | None = None


def parse_record(written: object) -> Record:
    """Check a decoded JSON value. Keys that are not part of a record are ignored. Raises `RecordError`."""
    if not isinstance(written, dict):
        raise RecordError(f'expected an object with "game" and "deal", not {_show(written)}')
    level = _level(written.get("level"))
    rules = _game(_required(written, "game")).at(level)
    return Record(rules, _deal(rules, _required(written, "deal")), _moves(written.get("moves")), level)


def parse_game(name: str) -> Rules:
    """`find_game`, with a `RecordError` that offers the nearest names."""
    if rules := find_game(name):
        return rules
    nearest = " or ".join(rules.slug for rules in suggest_games(name)[:3])
    raise RecordError(f"no game is called {_show(name)}" + (f"; try {nearest}" if nearest else ""))


def parse_level(name: str) -> Level:
    """`find_level`, with a `RecordError` that lists the levels."""
    if level := find_level(name):
        return level
    raise RecordError(f"no level is called {_show(name)}; the levels are {', '.join(Level)}")


def _show(value: object) -> str:
    """Name a value briefly, in a way that is safe to print."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value[:40] if isinstance(value, str) else value)
    return text if len(text) <= 40 else text[:37] + "..."


def _plain(value: object) -> str:
    """A short string without its spaces, wide letters, emoji styling or full stop. Anything else is empty."""
    if not isinstance(value, str) or len(value) > 40:
        return ""
    return "".join(unicodedata.normalize("NFKC", value).split()).strip(".\ufe0e\ufe0f")


def _required(written: dict[str, Any], key: str) -> object:
    if written.get(key) is None:
        raise RecordError(f'"{key}" is missing')
    return written[key]


def _game(name: object) -> Rules:
    if not isinstance(name, str):
        raise RecordError(f'"game" must be a name such as "forty-thieves", not {_show(name)}')
    return parse_game(name)


def _level(name: object) -> Level | None:
    if name is None or name == "":
        return None
    if not isinstance(name, str):
        raise RecordError(f'"level" must be one of {", ".join(Level)}, not {_show(name)}')
    return parse_level(name)


def _list(value: object, what: str, limit: int) -> list[Any]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise RecordError(f"{what} must be a list, not {_show(value)}")
    if len(value) > limit:
        raise RecordError(f"{what} has {len(value):,} entries, and the most is {limit:,}")
    return value


def _moves(written: object) -> tuple[Move, ...]:
    moves = []
    for number, text in enumerate(_list(written, '"moves"', MAX_MOVES), 1):
        try:
            moves.append(parse_move(_plain(text).lower()))
        except ValueError:
            raise RecordError(f"move {number} is {_show(text)}, not a move like 3>7, w>f, c2>5, 3>7x2 or d") from None
    return tuple(moves)


def _card(code: object, where: str) -> Card:
    if card := CARDS_BY_CODE.get(_plain(code).upper().translate(_SUIT_LETTERS).replace("10", "T")):
        return card
    raise RecordError(f'{where} holds {_show(code)}, which is not a card like "7C" or "TH"')


def _cards(rules: Rules, written: object, where: str) -> Cards:
    return tuple(_card(code, where) for code in _list(written, where, rules.cards))


def _deal(rules: Rules, written: object) -> Deal:
    if not isinstance(written, dict):
        raise RecordError(f'"deal" must be an object with "columns" and "stock", not {_show(written)}')
    listed = _list(_required(written, "columns"), '"columns"', rules.cards)
    if len(listed) != rules.columns:
        raise RecordError(f"{rules.name} has {rules.columns} columns, but the deal has {len(listed)}")
    columns = tuple(_cards(rules, cards, f"column {number}") for number, cards in enumerate(listed, 1))
    deal = Deal(
        columns,
        _face_down(rules, columns, written.get("face_down")),
        _cards(rules, written.get("stock"), '"stock"'),
        _cells(rules, written.get("cells")),
        _cards(rules, written.get("foundations"), '"foundations"'),
    )
    if deal.stock and not rules.stock:
        raise RecordError(f"{rules.name} has no stock, but the deal has {len(deal.stock)} cards in one")
    _check_pack(rules, deal)
    _check_foundations(deal.foundations)
    return deal


def _face_down(rules: Rules, columns: tuple[Cards, ...], written: object) -> tuple[int, ...]:
    if not (counts := _list(written, '"face_down"', rules.cards)):
        if any(rules.face_down) and tuple(map(len, columns)) != rules.depths:
            raise RecordError(f'"face_down" is missing, and the columns are not the opening layout of {rules.name}')
        return rules.face_down
    counts = [int(_plain(count)) if _plain(count).isdecimal() else count for count in counts]
    if len(counts) != len(columns):
        raise RecordError(f'"face_down" has {len(counts)} entries for {len(columns)} columns')
    for number, (count, cards) in enumerate(zip(counts, columns, strict=True), 1):
        most = max(len(cards) - 1, 0)
        if isinstance(count, bool) or count not in range(most + 1):
            raise RecordError(f'"face_down" for column {number} must be a number from 0 to {most}, not {_show(count)}')
    return tuple(map(int, counts))


def _cells(rules: Rules, written: object) -> tuple[Card | None, ...]:
    codes = _list(written, '"cells"', rules.cards) or [None] * rules.cells
    if len(codes) != rules.cells:
        raise RecordError(f"{rules.name} has {rules.cells or 'no'} cells, but the deal has {len(codes)}")
    return tuple(None if code in (None, "") else _card(code, f"cell {number}") for number, code in enumerate(codes, 1))


def _check_pack(rules: Rules, deal: Deal) -> None:
    piles = (*deal.columns, deal.stock, deal.cells, deal.foundations)
    dealt, pack = Counter(card for pile in piles for card in pile if card), Counter(DECK * rules.decks)
    faults = [
        f"{kind} {_name(cards.elements())}"
        for kind, cards in (("lacks", pack - dealt), ("has an extra", dealt - pack))
        if cards
    ]
    if faults:
        raise RecordError(f"{rules.name} is played with {rules.cards} cards, but the deal {' and '.join(faults)}")


def _name(cards: Iterable[Card]) -> str:
    codes = [card.code for card in cards]
    return " ".join(codes[:6]) + (f" (and {len(codes) - 6} more)" if len(codes) > 6 else "")


def _check_foundations(cards: Cards) -> None:
    home = Counter(cards)
    for card, copies in home.items():
        if card.rank > ACE and home[lower := Card(card.rank - 1, card.suit)] < copies:
            raise RecordError(f'"foundations" has a {card.code} with no {lower.code} under it; list every card at home')
