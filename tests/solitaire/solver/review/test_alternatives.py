"""Any move about as good as the coach's is right, and no other."""

import pytest

from solitaire.dealing import numbered_deal
from solitaire.engine import legal_moves, play
from solitaire.games import FORTY_AND_EIGHT, FORTY_THIEVES
from solitaire.moves import DRAW, parse_moves
from solitaire.solver.results import Verdict
from solitaire.solver.review.alternatives import weigh_moves
from solitaire.solver.review.findings import Choices
from solitaire.solver.review.mistakes import review
from solitaire.solver.solving import solve
from tools.chances.players import plain_moves

pytestmark = pytest.mark.usefixtures("compiled")


def weighed(start, moves, pick):
    [mistake, *_] = filter(pick, review(start, moves).mistakes)
    position = play(start, moves[: mistake.move])
    return position, weigh_moves(start, position, moves[mistake.move], mistake)


@pytest.mark.parametrize(("move", "good"), [(4, "4>1 7>5"), (10, "7>5"), (3, "4>1 7>5 w>8")])
def test_with_cards_unseen_it_goes_by_the_price(move, good):
    start = numbered_deal(FORTY_THIEVES, 1).start(FORTY_THIEVES)
    assert weighed(start, [DRAW] * (move + 1), lambda slip: slip.move == move)[1] == Choices(parse_moves(good))


def test_with_every_card_known_a_right_move_still_wins_and_a_wrong_one_is_proved_to_lose():
    start = numbered_deal(FORTY_AND_EIGHT, 0).start(FORTY_AND_EIGHT)
    position, choices = weighed(start, plain_moves(start, fills_spaces=True), lambda slip: slip.loss == 1)
    wins = {
        move for move in legal_moves(position) if solve(play(position, [move]), 200_000).verdict is Verdict.WINNABLE
    }
    assert wins == {*choices.good, *choices.idle} != set(legal_moves(position))
    assert len(choices.good) > 1 and choices.idle
