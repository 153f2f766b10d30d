import copy
import re

import pytest

from solitaire.cards import DECK
from solitaire.dealing import numbered_deal
from solitaire.games import EIGHT_OFF, GAMES, KLONDIKE
from solitaire.moves import parse_moves
from solitaire.records import MAX_MOVES, Record, RecordError, parse_record
from solitaire.rules import Level

DEAL = numbered_deal(KLONDIKE, 1)
LATE = {"columns": [["KS"]] + [[]] * 6, "face_down": [0] * 7, "foundations": [card.code for card in DECK[:-1]]}


def written(rules=KLONDIKE, deal=None, **changes):
    return {"game": rules.slug, "deal": numbered_deal(rules, 1).to_json() | (deal or {}), **changes}


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_game_round_trips(rules):
    assert parse_record(written(rules, steps=[{"legal": []}], number=1)) == Record(rules, numbered_deal(rules, 1))


def test_the_level_selects_the_rules():
    record = parse_record(written(EIGHT_OFF, level="Easy"))
    assert (record.rules, record.level) == (EIGHT_OFF.easy, Level.EASY)


def test_a_late_position():
    assert parse_record({"game": "klondike", "deal": LATE}).deal.start(KLONDIKE).foundations == (13, 13, 13, 12)


def test_loose_spelling_gives_the_same_record():
    stock = [str(card) if index % 2 else f" {card.code.lower()}" for index, card in enumerate(DEAL.stock)]
    deal = {"stock": stock, "face_down": None, "cells": None, "foundations": None}
    record = parse_record(written(deal=deal, game=" Klondike", moves=["D.", "ｗ > F"], level=None))
    assert record == Record(KLONDIKE, DEAL, parse_moves("d w>f"))
    assert parse_record(written(deal={"face_down": [*"01234", 5.0, " 6"]})).deal == DEAL


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ([], 'expected an object with "game" and "deal", not a list'),
        ({"deal": {}}, '"game" is missing'),
        ({"game": "klondike"}, '"deal" is missing'),
        ({"game": "klondike", "deal": 7}, '"deal" must be an object'),
        (written(game="klondyke"), 'no game is called "klondyke"; try klondike or'),
        (written(game="\x1b[2J\n"), r'no game is called "\u001b[2J\n"'),
        (written(game="yukon"), "Yukon has no stock"),
        (written(game="harp"), "Harp has 9 columns, but the deal has 7"),
        (written(level="brutal"), "the levels are easy, normal, hard, random"),
        (written(moves="d d"), '"moves" must be a list'),
        (written(moves=["d", 37]), "move 2 is 37, not a move like"),
        (written(moves=["d" + " " * 50 + "x"]), "move 1 is"),
        (written(moves=["d"] * (MAX_MOVES + 1)), "the most is 100,000"),
        (written(deal={"stock": ["1X"]}), '"stock" holds "1X", which is not a card'),
        (written(deal={"stock": [c.code for c in DEAL.stock[1:]]}), f"the deal lacks {DEAL.stock[0].code}"),
        (written(deal={"foundations": ["AS"]}), "the deal has an extra AS"),
        (written(deal={"cells": [None]}), "Klondike has no cells, but the deal has 1"),
        (written(deal={"face_down": [0]}), '"face_down" has 1 entries for 7 columns'),
        (written(deal={"face_down": [1] * 7}), "column 1 must be a number from 0 to 0, not 1"),
        (written(deal={"face_down": [0, True] + [0] * 5}), "column 2 must be a number from 0 to 1, not true"),
        ({"game": "klondike", "deal": LATE | {"face_down": None}}, '"face_down" is missing'),
        (
            {
                "game": "klondike",
                "deal": LATE | {"columns": [["AC"]] + [[]] * 6, "foundations": [c.code for c in DECK[1:]]},
            },
            "has a 2C with no AC under it",
        ),
    ],
)
def test_errors_name_the_cause(record, message):
    with pytest.raises(RecordError, match=re.escape(message)):
        parse_record(record)


@pytest.mark.parametrize("wrong", [-1, 1.5, float("nan"), True, "x", {}, {"a": 1}, [[[]]], [{}] * 8])
def test_a_value_of_the_wrong_kind_is_refused_wherever_it_is(wrong):
    record = written(EIGHT_OFF, moves=["1>c"], level="easy")
    inner = [("deal", key, *index) for key in ("columns", "face_down", "cells") for index in ((), (0,))]
    for *parents, last in [*((key,) for key in record), ("moves", 0), ("deal", "columns", 0, 0), *inner]:
        place = broken = copy.deepcopy(record)
        for key in parents:
            place = place[key]
        place[last] = wrong
        with pytest.raises(RecordError):
            parse_record(broken)
