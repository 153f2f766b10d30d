"""A slip's kind, and its stored spelling."""

from pathlib import Path

import pytest

from solitaire.cards import CARDS_BY_CODE
from solitaire.games import FORTY_THIEVES, FREECELL
from solitaire.moves import WASTE, cell, column, parse_move, parse_moves
from solitaire.position import visible
from solitaire.solver.review.consequences import Consequence
from solitaire.solver.review.findings import Findings, Gap, Kind, Slip
from solitaire.solver.review.kinds import kind_of
from solitaire.solver.review.spelling import parse_findings, spell_findings
from tests.support import layout

COLUMNS = "KC 6H", "KD 7H", "KD 8S", "AS 8S", "KH 9S", "KH 3D", "AH 2D", "AC 7H", "KC QD"


def board(waste, columns=COLUMNS):
    return visible(layout(FORTY_THIEVES, *columns, waste=waste, stock="5C 5C", home=[0, 0, 2, 0, 0, 0, 0, 0]))


CASES = [
    (board("6H"), "d", "w>2 d", "missed-card"),
    (board("3D"), "d", "w>f d", "missed-card"),
    (board("9C"), "d", "w>10 d", "unused-space"),
    (board("QC", (*COLUMNS, "4C")), "d", "1>2 w>1 d", "early-draw"),
    (board("9C"), "w>10", "d", "last-space"),
    (board("9C", COLUMNS[:8]), "w>10", "d", "spent-space"),
    (board("9C"), "6>f", "7>6 7>f d", "early-home"),
    (board("3D"), "w>f", "6>f d", "wrong-twin"),
    (board("9C"), "3>5", "4>5 4>f d", "wrong-twin"),
    (board("6H"), "w>2", "w>8 d", "wrong-place"),
    (board("6H"), "w>2", "d", "waste-build"),
    (board("9C"), "3>5", "d", "column-build"),
    (visible(layout(FREECELL, "KC 6H", "KD 7S", "KH 9S", *["QH"] * 5)), "1>c", "3>c", "cell"),
]


@pytest.mark.parametrize(("position", "played", "better", "kind"), CASES)
def test_the_kind_is_what_the_player_did(position, played, better, kind):
    assert kind_of(position, parse_move(played), parse_moves(better)) == kind


def test_every_spelling_is_pinned_here_and_documented():
    manual = (Path(__file__).parents[4] / "docs/playing/habits.md").read_text("utf-8")
    assert {kind for *_, kind in CASES} == set(Kind) and all(f"| `{kind}` |" in manual for kind in Kind)


def test_findings_are_stored_in_this_spelling():
    card = CARDS_BY_CODE["TH"]
    placed = Consequence.WRONG_PLACE(card=card, pile=column(10), other=cell(2))
    reasons = [
        Consequence.LOST_THE_WIN(cause=placed),
        Consequence.BURIED_WITH_OTHERS(card=card, count=2),
        Consequence.WRONG_TWIN(card=card, pile=WASTE),
    ]
    slips = tuple(Slip(move, parse_moves("3>7x2 d"), 0.25, why, Kind.CELL) for move, why in enumerate(reasons))
    findings = Findings((1, 1, 0.75, 0), slips, Gap(2, None))
    stored = (
        '{"chances":[[1,2],[0.75,1],[0,1]],"slips":['
        '[0,"3>7x2 d",0.25,"cell",{"is":"LOST_THE_WIN","cause":{"is":"WRONG_PLACE","card":"TH","pile":"10","other":"c2"}}],'  # noqa: E501
        '[1,"3>7x2 d",0.25,"cell",{"is":"BURIED_WITH_OTHERS","card":"TH","count":2}],'
        '[2,"3>7x2 d",0.25,"cell",{"is":"WRONG_TWIN","card":"TH","pile":"w"}]],"gap":[2,null]}'
    )
    assert spell_findings(findings) == stored and parse_findings(stored) == findings
