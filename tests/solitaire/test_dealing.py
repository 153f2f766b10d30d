"""The pinned deals must never change: players pass deal numbers on, and the bank holds only numbers."""

import hashlib
import json
from collections import Counter

import pytest

from solitaire.cards import DECK, parse_cards
from solitaire.dealing import MAX_DEAL_NUMBER, Deal, microsoft_deal, numbered_deal, seeded_deal, shuffled
from solitaire.games import FORTY_THIEVES, GAMES, KLONDIKE
from solitaire.rules import Level


def test_the_first_deal_of_forty_thieves():
    deal = numbered_deal(FORTY_THIEVES, 1)
    assert deal.columns[0] + deal.columns[9] + deal.stock[:4] == parse_cards("9H TD 8C 5C 3S 5S 9D 7C 8D 9H 2D 2C")


def test_numbered_deals_of_every_game():
    deals = [numbered_deal(rules, n).to_json() for rules in GAMES.values() for n in (0, 1, 617, MAX_DEAL_NUMBER)]
    digest = hashlib.sha256(json.dumps(deals).encode()).hexdigest()
    assert digest == "d36ed9e2ffb312ae2fae686a24fcf3396b01fc0bf59d1929609b41587f7af6c3"


def test_a_secret_seed():
    assert seeded_deal(KLONDIKE, bytes(range(32))).columns[6] == parse_cards("AS 5H QH JD QC 2H AC")


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_a_deal_is_the_whole_pack_on_every_level_and_survives_json(rules):
    deal = numbered_deal(rules, 2)
    piles = (*deal.columns, deal.stock, deal.cells, deal.foundations)
    assert Counter(card for pile in piles for card in pile if card) == Counter(DECK * rules.decks)
    assert numbered_deal(rules.at(Level.EASY), 2) == deal != numbered_deal(rules, 3)
    assert Deal.from_json(json.loads(json.dumps(deal.to_json()))) == deal


def test_every_order_is_as_likely():
    orders = Counter(tuple(shuffled(DECK[:4], seed.to_bytes(32))) for seed in range(4800))
    chi_squared = sum((count - 200) ** 2 / 200 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # passed 999 times in 1,000 by a fair shuffle


def test_microsofts_first_deal():
    rows = list(zip(*microsoft_deal(1).to_json()["columns"], strict=False))
    assert (" ".join(rows[0]), " ".join(rows[5])) == ("JD 2D 9H JC 5D 7H 7C 5H", "6D 8S 8D QS 6C 3D 8C TC")
