"""A position in words: alt text for the picture, and a board for screen readers."""

import re
from collections.abc import Callable

from solitaire.cards import DECK, Card, Suit
from solitaire.position import Visible

_WORDS = {str(card): card.words for card in DECK} | {suit.symbol: suit.name.lower() for suit in Suit}
_SYMBOL = re.compile(r"((?:(?<![^\W_])(?:10|[2-9AJQK]))?[♣♦♥♠])")
_BETWEEN_CARDS = re.compile(r"(?<=[♣♦♥♠]) (?=(?:10|[2-9AJQK])[♣♦♥♠])")
_RANGE = re.compile(r"(?<=[♣♦♥♠]) … (?=(?:10|[2-9AJQK])[♣♦♥♠])")


def alt_text(position: Visible) -> str:
    """Every visible card, as `10♥`. Even three decks fit in Discord's 1,024 characters."""
    piles = " ".join(f"{name}: {contents}." for name, contents in _piles(position, str, " "))
    return f"{position.rules.name}{', won' if position.won else ''}. Exposed cards first. {piles}"


def text_board(position: Visible) -> str:
    """Markdown with one line a pile and cards in words, in at most 3,000 characters."""
    piles = (f"**{name}:** {contents}." for name, contents in _piles(position, lambda card: card.words, ", "))
    opening = f"All {position.home} cards are home." if position.won else "Each pile starts with its exposed card."
    return "\n".join((opening, *piles))


def spoken(text: str) -> str:
    """Rewrite `7♥ → 8♥` as `7 of hearts to 8 of hearts`."""
    text = _RANGE.sub(" through ", _BETWEEN_CARDS.sub(", ", re.sub(r"(?<=[♣♦♥♠])[\ufe0e\ufe0f]", "", text)))
    return re.sub(r" ?→ ?", " to ", _SYMBOL.sub(lambda match: _WORDS[match[1]], text))


def _piles(position: Visible, name: Callable[[Card], str], comma: str) -> list[tuple[str, str]]:
    rules, piles = position.rules, []
    if not position.won:
        for index, down in enumerate(position.face_down):
            shown = comma.join(map(name, reversed(position.face_up(index)))) or "empty"
            piles.append((f"Column {index + 1}", f"{shown}, then {down} face down" if down else shown))
        piles += [(f"Cell {number}", name(card) if card else "empty") for number, card in enumerate(position.cells, 1)]
        if rules.stock:
            piles.append(("Waste", comma.join(map(name, reversed(position.waste))) or "empty"))
            piles.append(("Stock", _stock(position)))
        if position.known_stock:
            draw, coming = rules.draw, position.known_stock
            draws = [comma.join(map(name, coming[at : at + draw])) for at in range(0, len(coming), draw)]
            piles.append(("Next" if draw == 1 else "Next draws", (comma if draw == 1 else "; ").join(draws)))
    tops = [name(Card(rank, suit)) for suit in Suit for rank in position.foundations_of(suit) if rank]
    empty = position.foundations.count(0)
    homes = comma.join(tops) + (f", and {empty} empty" if empty else "") if tops else "empty"
    return [*piles, ("Foundations", homes)]


def _stock(position: Visible) -> str:
    count, passes = len(position.stock), position.rules.passes
    size = f"{count} card{'s' * (count != 1)}" if count else "empty"
    trip = f"pass {position.pass_number}" + (f" of {passes}" if passes else "")
    return f"{size}, {trip}" + (", the waste can be turned over" if position.can_redeal else "")
