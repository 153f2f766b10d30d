import json
import random
from dataclasses import replace

import pytest

from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import BAKERS_GAME, FORTY_THIEVES, GAMES, KLONDIKE, YUKON
from solitaire.history import positions_along
from solitaire.moves import DRAW, parse_moves
from solitaire.position import visible
from solitaire.refusals import IllegalMoveError
from solitaire.rules import Level
from solitaire.solver.coach.planning import Plan, Planner
from solitaire.solver.networks import network_for
from solitaire.solver.review.curves import CURVES_FILE
from solitaire.solver.review.findings import Findings, Kind, Slip
from solitaire.solver.review.mistakes import review, stretches
from solitaire.solver.review.stretch import Stretch
from solitaire.solver.solving import solve
from solitaire.solver.weights import Role
from tests.support import layout, wander

START = numbered_deal(FORTY_THIEVES, 1).start(FORTY_THIEVES)


def with_unseen_shuffled(start, moves):
    """Another deal that looks the same to a player of these moves."""
    end = play(start, moves)
    stock, columns = list(start.stock), [list(column) for column in start.columns]
    spots = [(column, at) for column, down in zip(columns, end.face_down, strict=True) for at in range(down)]
    spots += [(stock, -1 - at) for at in range(end.unseen - sum(end.face_down))]
    cards = [pile[at] for pile, at in spots]
    for (pile, at), card in zip(spots, random.Random(1).sample(cards, len(cards)), strict=True):
        pile[at] = card
    return replace(start, stock=tuple(stock), columns=tuple(map(tuple, columns)))


def test_drawing_over_a_card_that_could_be_saved_is_the_worst_mistake():
    findings = review(START, [DRAW] * 8)
    worst = findings.mistakes[0]
    assert (worst.move, len(findings.chances)) == (4, 9) and 0.15 < worst.loss <= findings.chances[4]
    assert str(worst.why).startswith("this buried the 2♣ in the waste") and worst.better[-1] == DRAW
    assert findings.accuracy < 0.85


def test_a_draw_is_not_blamed_for_a_plan_that_can_still_be_played():
    start = numbered_deal(FORTY_THIEVES, 37).start(FORTY_THIEVES)
    assert len(Planner(visible(start)).best(visible(start)).moves) > 10
    assert not review(start, [DRAW]).slips


def test_good_play_has_no_mistake_and_loses_nothing_between_reveals():
    position, moves, planner = START, [], Planner(visible(START))
    for _ in range(12):
        moves += (plan := planner.best(visible(position)).moves)
        position = play(position, plan)
    findings = review(START, moves)
    assert (findings.slips, findings.accuracy) == ((), 1) and len(set(findings.chances)) > 8
    for first, last in stretches(positions_along(START, moves)):
        assert len(set(findings.chances[first : last + 1])) == 1


@pytest.mark.parametrize("slug", ["forty-thieves", "forty-and-eight", "klondike-3", "yukon", "emperor"])
def test_unseen_cards_change_nothing_and_the_better_move_is_another_legal_one(slug):
    rules = GAMES[slug]
    number = shipped(slug, Level.EASY)[0].number
    start, moves = numbered_deal(rules, number).start(rules), [move for _, move in wander(rules, number, 24)]
    findings, other = review(start, moves), with_unseen_shuffled(start, moves)
    assert other != start and review(other, moves) == findings
    assert all(0 <= chance <= 1 for chance in findings.chances) and len(findings.chances) == len(moves) + 1
    history = positions_along(start, moves)
    for slip in findings.slips:
        seen = positions_along(visible(history[slip.move]), slip.better)
        assert slip.better[0] != moves[slip.move] and seen[-2].unseen == seen[0].unseen

    # Nor do cards that come out later.
    cut = [first for first, _ in stretches(history)][2]
    earlier = review(with_unseen_shuffled(start, moves[:cut]), moves[:cut])
    assert earlier == Findings(findings.chances[: cut + 1], tuple(each for each in findings.slips if each.move < cut))


def test_where_all_is_visible_the_solver_decides():
    number = shipped(BAKERS_GAME.slug, Level.HARD)[0].number
    start = numbered_deal(BAKERS_GAME, number).start(BAKERS_GAME)
    moves = [move for _, move in wander(BAKERS_GAME, number, 40)]
    findings = review(start, moves)
    [mistake] = findings.mistakes
    assert findings.chances == (1,) * (mistake.move + 1) + (0,) * (len(moves) - mistake.move)
    assert play(start, [*moves[: mistake.move], *mistake.better]).won and mistake.better[0] != moves[mistake.move]
    assert mistake.loss == 1 and str(mistake.why).endswith("could no longer be won")
    line = solve(start, 200_000).moves
    assert review(start, line) == Findings((1,) * (len(line) + 1), ())


def test_a_dead_end_has_no_chance_and_an_illegal_move_is_refused():
    assert review(layout(KLONDIKE, *["AC|5H"] * 7, stock="9D 9S", pass_number=2), [DRAW]).chances == (0, 0)
    with pytest.raises(IllegalMoveError, match="2"):
        review(START, parse_moves("d 1>f"))


def test_small_slips_count_against_accuracy_but_are_not_listed():
    slips = [Slip(move, (), loss, "", Kind.CELL) for move, loss in enumerate([0.04, 0.2, 0.04, 0.015])]
    findings = Findings((0.8, 0.4, 0.06, 0.02, 0), tuple(slips))
    assert findings.mistakes == [slips[1], slips[0], slips[2]]
    assert [len(Findings((chance, 0), (Slip(0, (), 0.015, "", Kind.CELL),)).mistakes) for chance in (0.9, 0.95)] == [
        0,
        1,
    ]
    assert findings.accuracy == pytest.approx(0.975 * 0.75 * 0.8 * 0.925)
    assert findings.small_slips == [slips[3]]
    assert findings.thrown_away == pytest.approx((1 - 0.95 * 0.5 * 0.6, 0.95 * 0.5 * 0.6 * 0.15))


def test_every_game_that_hides_cards_has_its_curve():
    curves = json.loads(CURVES_FILE.read_text("utf-8"))
    for rules in GAMES.values():
        if rules.stock or any(rules.face_down):
            assert rules.slug in curves["sampled" if network_for(rules, Role.COACH) is None else "learned"]


def test_a_plan_that_only_sends_cards_home_is_followed_by_another():
    position = layout(YUKON, "2C|9S", "KH AD", "KS 8H", "QC 8D", *["JC"] * 3)
    best = Planner(seen := visible(position)).best(seen)
    home = Plan(parse_moves("2>f"), play(seen, parse_moves("2>f")), best.cost - 100)
    moves = parse_moves("2>f 3>1")
    stretch = Stretch(positions_along(position, moves), moves, home, Planner(seen), lambda cost, other: other > cost)
    assert all(fall.better.moves and fall.move == 1 for fall in stretch.falls())
