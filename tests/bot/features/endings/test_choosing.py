"""Which line an ending gets, from a review and the solver's look at the last moves."""

from types import SimpleNamespace

import pytest

from bot.features.endings.choosing import by_the_coach, of_a_loss, of_a_win
from data.tables.turning_points import Turn
from solitaire.moves import DRAW
from solitaire.solver.results import Hindsight
from solitaire.solver.review.consequences import Consequence
from solitaire.solver.review.findings import Findings, Gap, Kind, Slip

END, FIRST = 40, 28


def findings(*slips, chance=0.5, last=0.0, gap=None):
    made = tuple(Slip(move, (DRAW,), loss, Consequence.WEAKER(), Kind.EARLY_DRAW) for move, loss in slips)
    return Findings((*[chance] * END, last), made, gap)


@pytest.mark.parametrize(
    ("found", "unseen", "won", "lost", "expected"),
    [
        (findings((3, 0.4)), 9, 5, 6, (Turn.HIDDEN_WIN, 33)),
        (findings(), 9, 12, None, (Turn.HIDDEN_WIN, END)),
        (findings(), 9, 5, None, (Turn.HIDDEN_WIN, 33)),
        (findings(), 1, 5, 6, (Turn.HAD_A_WIN, 33)),
        (findings(gap=Gap(10, None)), 0, 5, None, (Turn.HAD_A_WIN, 33)),
        (findings(gap=Gap(35, None)), 0, 5, None, (Turn.HAD_A_WIN, 35)),
        (findings(last=0.99), 9, None, None, (Turn.LEFT_A_CHANCE, END)),  # however likely, that is no proof
        (findings(last=0.99), 9, None, 0, None),  # nobody is sent back to a position that is proved lost
        (findings((3, 0.1), (7, 0.3)), 9, None, 0, (Turn.MISTAKE, 7)),
        (findings((3, 0.09)), 9, None, 0, None),
    ],
)
def test_a_loss_is_called_a_win_only_with_a_proof(found, unseen, won, lost, expected):
    point = of_a_loss(found, [SimpleNamespace(unseen=unseen)] * (END + 1), FIRST, Hindsight(won, lost, ()))
    assert (point and point[:2]) == expected


def test_the_cards_are_blamed_only_if_the_coach_lost():
    assert by_the_coach(findings((3, 0.05)), coach_won=False).turn is Turn.COACH_LOSES
    assert by_the_coach(findings((3, 0.05)), coach_won=True) == (Turn.MISTAKE, 3, 0.5, 0.45)
    assert by_the_coach(findings(), coach_won=True).turn is Turn.COACH_WINS


def test_a_win_is_praised_for_what_is_true_of_it():
    assert of_a_win(findings(last=1)).turn is Turn.FLAWLESS
    assert of_a_win(findings((3, 0.05), chance=0.1, last=1)) == (Turn.COMEBACK, 0, 0.1, 0)
    assert of_a_win(findings((19, 0.05), last=1))[:2] == (Turn.CLEAN_FINISH, 20)
    assert of_a_win(findings((20, 0.05), last=1))[:3] == (Turn.ACCURACY, 0, 0.95)
