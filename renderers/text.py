"""A position in words: alt text for the picture, and a board for screen readers."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from solitaire.cards import DECK, Card, Suit
from solitaire.moves import STOCK, WASTE, Pile, cell, column
from solitaire.position import Visible
from solitaire.words.language import Language, voice
from solitaire.words.translate import capital, format_value, tr, trc, trn

_LONGEST_ALT_TEXT, _LONGEST_BOARD = 1024, 3000
_SYMBOLS = {card: str(card) for card in DECK}


def alt_text(position: Visible, *, stock_shut: bool = False) -> str:
    """Every visible card, as `10♥`. Even three decks fit in Discord's 1,024 characters."""
    if position.won:
        opening = tr("{game}, won. Exposed cards first.", game=position.rules)
    else:
        opening = tr("{game}. Exposed cards first.", game=position.rules)
    listed = _piles(position, _SYMBOLS.__getitem__, " ", stock_shut)
    language = voice().language
    return _clipped(" ".join([opening, *[_alt_line(language, *each) for each in listed]]), _LONGEST_ALT_TEXT)


@lru_cache(maxsize=2048)  # a turn changes few piles
def _alt_line(_: Language, pile: str, cards: str) -> str:
    return trc("alt text", "{pile}: {cards}.", pile=pile, cards=cards)


def text_board(position: Visible, *, stock_shut: bool = False) -> str:
    """Markdown with one line a pile and cards in words, in at most 3,000 characters."""
    board = _board(position, lambda card: format_value(card, "words"), stock_shut)
    # Where a language's names for cards are too long, symbols leave nothing out.
    return board if len(board) <= _LONGEST_BOARD else _clipped(_board(position, str, stock_shut), _LONGEST_BOARD)


def _clipped(text: str, most: int) -> str:
    """Between words, since part of a card or a number would read as another."""
    return text if len(text) <= most else text[: most - 1].rpartition(" ")[0] + " …"


def _board(position: Visible, name: Callable[[Card], str], stock_shut: bool) -> str:
    if position.won:
        opening = trn("All {count} card is home.", "All {count} cards are home.", position.home)
    else:
        opening = tr("Each pile starts with its exposed card.")
    piles = _piles(position, name, ", ", stock_shut)
    lines = (trc("text board", "**{pile}:** {cards}.", pile=pile, cards=cards) for pile, cards in piles)
    return "\n".join((opening, *lines))


def _piles(position: Visible, name: Callable[[Card], str], comma: str, stock_shut: bool) -> list[tuple[str, str]]:
    # Translators: it follows the name of any pile, so choose a word that needs no gender.
    rules, piles, empty = position.rules, [], trc("what a pile holds", "empty")

    def listed(cards: Iterable[Card]) -> str:
        return comma.join(map(name, cards)) or empty

    if not position.won:
        for index, down in enumerate(position.face_down):
            cards = listed(reversed(position.face_up(index)))
            if down:
                # Translators: keep it short, as alt text has it for each column and must fit 1,024 characters.
                cards = trn("{cards}, then {count} face down", "{cards}, then {count} face down", down, cards=cards)
            piles.append((_label(column(index + 1)), cards))
        piles += [(_label(cell(at)), name(card) if card else empty) for at, card in enumerate(position.cells, 1)]
        if rules.stock:
            stock = trc("the stock", "shut") if stock_shut else _stock(position, empty)
            piles += [(_label(WASTE), listed(reversed(position.waste))), (_label(STOCK), stock)]
        if (coming := () if stock_shut else position.known_stock) and rules.draw == 1:
            piles.append((trc("the stock's next cards", "Next"), listed(coming)))
        elif coming:
            draws = (listed(coming[at : at + rules.draw]) for at in range(0, len(coming), rules.draw))
            piles.append((trc("the stock's next cards", "Next draws"), "; ".join(draws)))
    tops = [Card(rank, suit) for suit in Suit for rank in position.foundations_of(suit) if rank]
    homes = listed(tops)
    if tops and (unused := position.foundations.count(0)):
        # Translators: the count is of foundations.
        homes = trn("{cards}, and {count} empty", "{cards}, and {count} empty", unused, cards=homes)
    return [*piles, (trc("pile, as a label", "Foundations"), homes)]


def _label(pile: Pile) -> str:
    return _label_in(voice().language, pile)


@lru_cache(maxsize=256)
def _label_in(_: Language, pile: Pile) -> str:
    return capital(format_value(pile, "bare"))


def _stock(position: Visible, empty: str) -> str:
    count, number, passes = len(position.stock), position.pass_number, position.rules.passes
    facts = [
        trn("{count:,} card", "{count:,} cards", count) if count else empty,
        tr("pass {number} of {passes}", number=number, passes=passes) if passes else tr("pass {number}", number=number),
    ]
    if position.can_redeal:
        facts.append(tr("the waste can be turned over"))
    return ", ".join(facts)
