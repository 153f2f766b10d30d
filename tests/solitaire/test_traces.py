"""The engine against games recorded from PySolFC."""

import pytest

from solitaire.dealing import Deal, numbered_deal
from solitaire.engine import legal_moves, play
from solitaire.games import GAMES
from solitaire.moves import parse_move
from tests.support import shared_records


def spelled(position):
    return sorted(map(str, legal_moves(position)))


def shape(deal):
    return (
        [len(column) for column in deal.columns],
        deal.face_down,
        len(deal.stock),
        [card is None for card in deal.cells],
        sorted(deal.foundations),
    )


@pytest.mark.parametrize("slug", GAMES)
def test_every_legal_move_set_and_the_layout_match(slug):
    for record in shared_records("traces", slug):
        deal = Deal.from_json(record["deal"])
        assert shape(deal) == shape(numbered_deal(GAMES[slug], 1))
        position = deal.start(GAMES[slug])
        for step in record["steps"]:
            assert spelled(position) == step["legal"]
            position = play(position, [parse_move(step["play"])])
        assert spelled(position) == record["final_legal"]
        assert (position.home, position.won) == (record["home"], record["won"])
