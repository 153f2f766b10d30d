import math
from itertools import count

import pytest

from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import BAKERS_GAME, FORTY_THIEVES
from solitaire.moves import DRAW, FREE_CELL, Move
from solitaire.rules import Level
from solitaire.solver.hindsight import Inquiry, look_back
from solitaire.solver.results import Hindsight, Verdict
from solitaire.solver.solving import solve
from solitaire.steps import step
from tests.support import wander


def opening(rules, number):
    return numbered_deal(rules, number).start(rules)


@pytest.mark.parametrize("index", range(3))
def test_the_losing_move_is_found(index):
    number = shipped(BAKERS_GAME.slug, Level.HARD)[index].number
    start, moves = opening(BAKERS_GAME, number), [move for _, move in wander(BAKERS_GAME, number, 40)]
    found = look_back(start, moves, 4_000_000)
    assert found.lost_at == found.last_winnable + 1
    assert play(start, [*moves[: found.last_winnable], *found.line]).won
    assert solve(play(start, moves[: found.lost_at]), 1_000_000).verdict is Verdict.UNWINNABLE


def test_a_game_that_is_won_or_still_winnable_is_not_lost():
    start = opening(FORTY_THIEVES, shipped(FORTY_THIEVES.slug, Level.EASY)[0].number)
    line = solve(start, 200_000).moves
    assert look_back(start, line, 100_000) == Hindsight(len(line), None, ())
    assert look_back(start, line[:-9], 100_000).last_winnable == len(line) - 9


def test_an_impossible_deal_is_lost_from_the_start():
    number = next(n for n in count() if solve(opening(BAKERS_GAME, n), 20_000).verdict is Verdict.UNWINNABLE)
    moves = [move for _, move in wander(BAKERS_GAME, number, 10)]
    assert look_back(opening(BAKERS_GAME, number), moves, 500_000) == Hindsight(None, 0, ())


def test_the_estimate_narrows_a_gap_that_no_proof_closes():
    found = look_back(opening(FORTY_THIEVES, 20), [DRAW] * 40, 400_000)
    assert found.lost_at is None and found.last_winnable < found.likely_lost_at <= found.last_winnable + 4


def test_a_loss_is_likely_only_after_the_last_position_that_gives_hope(monkeypatch):
    buried = play(opening(FORTY_THIEVES, 20), [DRAW] * 20)
    hopeful = play(buried, [DRAW])
    monkeypatch.setattr("solitaire.solver.hindsight.estimate", lambda position, _: 0.5 * (position == hopeful))
    inquiry = Inquiry(buried, [DRAW] * 2, 10**6, math.inf)
    for moves in range(3):
        inquiry.probe(moves, 60_000)
    assert inquiry.result() == Hindsight(None, None, (), likely_lost_at=2)


def test_nothing_is_claimed_without_proof():
    start = opening(FORTY_THIEVES, shipped(FORTY_THIEVES.slug, Level.EASY)[0].number)
    assert look_back(start, [DRAW] * 3, 200) == Hindsight(None, None, ())
    assert look_back(start, [DRAW] * 3, 10**9, seconds=0) == Hindsight(None, None, ())


@pytest.mark.parametrize("harmless", ["as in the line", "there and back"])
def test_a_harmless_move_is_never_blamed_although_no_search_gets_past_it(harmless):
    start = opening(BAKERS_GAME, shipped(BAKERS_GAME.slug, Level.HARD)[0].number)
    line = solve(start, 200_000).moves
    moves = line[:9]
    if harmless == "there and back":
        count = next(n for n, move in enumerate(line) if move.target.number and step(play(start, line[:n]), move).onto)
        moves = (*line[: count + 1], Move(line[count].target, FREE_CELL))
    inquiry = Inquiry(start, moves, 0, math.inf)
    inquiry.won, inquiry.line = 0, line
    found = inquiry.result()
    assert found.last_winnable == len(moves) and play(start, [*moves, *found.line]).won
