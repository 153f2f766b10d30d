"""A game as the page gets it. It is made from a `GameView` alone, which has no hidden card in it."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from bot.game import words as phrases
from bot.game.turn_words import giving_up, tell_turn
from bot.game.view import GameView
from bot.table.frames import AboutFrame, CardsFrame, ContextFrame, Drop, GameFrame, PositionFrame, SetupFrame
from bot.table.wording import aloud, tell, unmarked
from renderers.deck.svg import css_colour
from renderers.themes import Deck, inks_for
from solitaire.assists.dragging import covered_taps, drops, grip
from solitaire.cards import DECK, KING, UNSEEN, Card, Suit
from solitaire.engine import takes
from solitaire.moves import Move, Place
from solitaire.position import Cards, Visible
from solitaire.rules import Group, Rules
from solitaire.steps import landing
from solitaire.words.translate import format_value

# What a kind of game adds to its frames, by the type of its context.
ContextFrames = Mapping[type, Callable[[GameView, Any], ContextFrame]]

NO_PLACE = "–"

_CODES = {card: card.code for card in DECK} | {UNSEEN: "??"}


def about_frame(view: GameView) -> AboutFrame:
    return {
        "id": str(view.row.id),
        "title": phrases.title(view.label),
        "particulars": phrases.particulars(view.label),
        "par": view.row.par,
        **setup_frame(view.position.rules),
    }


def setup_frame(rules: Rules) -> SetupFrame:
    return SetupFrame(
        slug=rules.slug,
        name=format_value(rules),
        cards=rules.cards,
        columns=rules.columns,
        cells=rules.cells,
        suits="".join(suit.name[0] * rules.decks for suit in Suit),
        stock=rules.stock,
        draw=rules.draw,
        passes=rules.passes,
        tallest=max(rules.depths) + 12,
        groups=rules.group is not Group.NONE,
        loose_groups=rules.group is Group.ANY,
        hosts=_hosts(rules),
        starters=_spelled(tuple(card for card in DECK if takes(rules, card, None))),
        homes={f"f{at + 1}": _foundation(Suit(at // rules.decks), KING) for at in range(len(Suit) * rules.decks)},
        inks=[[css_colour(ink) for ink in inks_for(deck, rules)] for deck in Deck],
    )


def game_frame(view: GameView, contexts: ContextFrames) -> GameFrame:
    position, terms, shortcut = view.position, view.terms, bool(view.player.run_shortcut)
    barred, context_frame = terms.cannot_move, contexts.get(type(terms.context))
    possible = [] if view.finished else drops(position, shortcut=shortcut)
    lifts_many = shortcut or position.rules.group is not Group.NONE
    piles = piles_of(position)
    return GameFrame(
        id=str(view.row.id),
        version=view.version,
        moves=view.moves,
        home=position.home,
        piles=piles,
        pass_number=position.pass_number,
        undone=_changes(piles, view.after_undo) if view.after_undo else None,
        drops=[drop(position, move) for move in possible],
        taps=[drop(position, move) for move in view.taps.values() if move],
        covered_taps=[drop(position, move) for move in covered_taps(position, possible, view.taps)],
        grips={str(pile): grip(position, pile, shortcut=shortcut) for pile in view.taps} if lifts_many else {},
        allowed=sorted(view.allowed),
        can_redeal=position.can_redeal and not view.finished,
        barred=tell(barred) if barred and not view.finished else None,
        giving_up=giving_up(view),
        prospect=unmarked(phrases.prospect(view)),
        stuck=not view.finished and view.is_stuck,
        ending=unmarked(phrases.ending(view)),
        last=aloud(lambda: tell_turn(view.last_turns[0])) if view.last_turns else None,
        context=context_frame(view, terms.context) if context_frame else None,
    )


def position_frame(position: Visible, moves: int) -> PositionFrame:
    return {"moves": moves, "home": position.home, "pass_number": position.pass_number, "piles": piles_of(position)}


def drop(position: Visible, move: Move) -> Drop:
    return str(move.source), move.size, str(landing(position, move))


def piles_of(position: Visible) -> dict[str, str]:
    piles = {str(number): _spelled(cards) for number, cards in enumerate(position.columns, 1)}
    piles |= {f"{Place.CELL}{number}": card.code if card else "" for number, card in enumerate(position.cells, 1)}
    decks = position.rules.decks
    piles |= {f"f{at + 1}": _foundation(Suit(at // decks), top) for at, top in enumerate(position.foundations)}
    if position.rules.stock:
        piles |= {"stock": _spelled(position.stock[::-1]), "w": _spelled(position.waste)}
    return piles


def _changes(piles: dict[str, str], position: Visible) -> CardsFrame:
    changed = {pile: cards for pile, cards in piles_of(position).items() if cards != piles[pile]}
    return {"pass_number": position.pass_number, "piles": changed}


def _spelled(cards: Cards) -> str:
    return " ".join([_CODES[card] for card in cards])


@cache
def _foundation(suit: Suit, top: int) -> str:
    return _spelled(tuple(Card(rank, suit) for rank in range(1, top + 1)))


@cache
def _hosts(rules: Rules) -> dict[str, str]:
    return {card.code: _spelled(tuple(host for host in DECK if rules.builds(card, host))) for card in DECK}
