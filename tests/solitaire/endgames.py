"""Positions small enough to search to the end, and a search that knows nothing but the engine."""

import random
from dataclasses import replace

from solitaire.cards import KING, Card, Suit
from solitaire.engine import apply, legal_moves
from solitaire.games import GAMES
from solitaire.moves import HOME
from solitaire.position import Position


def endgame(rules, seed, cards=9, columns=3, hidden=True):
    """A shrunken table, with all but a few high cards at home."""
    chooser = random.Random(seed)
    rules = replace(rules, depths=(1,) * columns, face_down=(0,) * columns, cells=min(rules.cells, 1), dealt_cells=())
    suits = chooser.sample(list(Suit), chooser.randint(1, 3))
    tops, left = [KING] * 4 * rules.decks, []
    while len(left) < cards and any(tops[suit * rules.decks + copy] for suit in suits for copy in range(rules.decks)):
        slot = chooser.choice(suits) * rules.decks + chooser.randrange(rules.decks)
        if tops[slot]:
            left.append(Card(tops[slot], Suit(slot // rules.decks)))
            tops[slot] -= 1
    chooser.shuffle(left)
    in_hand = chooser.randint(0, len(left) * 2 // 3) if has_stock(rules) else 0
    drawn = chooser.randint(0, in_hand)
    piles = [[] for _ in range(columns)]
    for card in left[in_hand:]:
        fitting = [pile for pile in piles if pile and rules.builds(card, pile[-1])]
        chooser.choice(fitting if fitting and chooser.random() < 0.4 else piles).append(card)
    return Position(
        rules,
        tuple(map(tuple, piles)),
        tuple(chooser.randrange(len(pile)) if pile and hidden and chooser.random() < 0.3 else 0 for pile in piles),
        tuple(left[drawn:in_hand]),
        tuple(left[:drawn]),
        (None,) * rules.cells,
        tuple(top for suit in Suit for top in sorted(tops[suit * rules.decks :][: rules.decks], reverse=True)),
        chooser.randint(1, rules.passes or 2),
    )


def has_stock(rules):
    return GAMES[rules.slug].stock > 0


def reachable_positions(start, allowed=lambda move: True):
    """Depth first, trying moves home first so that a win is met early."""
    stack, seen = [start], set()
    while stack:
        yield (position := stack.pop())
        for move in sorted(filter(allowed, legal_moves(position)), key=lambda move: move.target == HOME):
            after = apply(position, move)
            piles = tuple(sorted(zip(after.columns, after.face_down, strict=True)))
            key = (piles, after.stock, after.waste, after.cells, after.rules.passes and after.pass_number)
            if key not in seen:
                seen.add(key)
                stack.append(after)


def winnable(start, allowed=lambda move: True):
    return any(position.won for position in reachable_positions(start, allowed))
