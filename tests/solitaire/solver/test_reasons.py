import pytest

from solitaire._history import positions_along
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import FORTY_AND_EIGHT, FORTY_THIEVES, GAMES, KLONDIKE
from solitaire.moves import DRAW, parse_moves
from solitaire.position import visible
from solitaire.solver._cautions import Caution, caution
from solitaire.solver._planning import Planner
from solitaire.solver.reasons import explain
from solitaire.solver.results import Purpose
from solitaire.steps import steps
from tests.support import layout

RESTATING = {Purpose.SENDS_HOME, Purpose.OUT_OF_WASTE, Purpose.UNCOVERS, Purpose.FREES_A_CELL, Purpose.MOVES_ON}


def told(position, plan):
    first, *rest = parse_moves(plan)
    reason = explain(visible(position), [first], rest)
    return reason, caution(visible(position), [first], rest, reason)


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ("1>2 1>f", "frees the A♣ in column 1"),
        ("3>f", "empties column 3"),
        ("4>2 d", "empties column 4, to keep as a space"),
        ("5>2", "turns up a card in column 5"),
        ("w>2", "gets the 6♥ out of the waste"),
        ("6>2 7>6", "uncovers the 10♠ for the 9♦"),
        ("d", "shows a new card, as no other move helps now"),
    ],
)
def test_reasons(plan, reason):
    position = layout(KLONDIKE, "KH AC 6H", "7S", "AD", "6D", "2C|6D", "TS 6H", "9D", waste="6H", stock="QH")
    assert told(position, plan)[0] == reason


def test_a_draw_from_a_known_stock_names_its_card():
    position = layout(KLONDIKE, "7S", stock="QH 6H", pass_number=2)
    assert explain(position, [DRAW], parse_moves("d w>1")) == "leads to the 6♥, which can be played"


COLUMNS = "KC AH 5C 8S", "KD QD 9S", "KD 9S 8S", "KH 2C 6C", "KH QH 3D", "KS JH 4D", "KS 9H 2D", "JC 7S", "JD"
BOARD = layout(FORTY_THIEVES, *COLUMNS, waste="QC", stock="4H 4H", home=[0, 0, 2, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ("1>2 1>4 1>f d", "digs towards the A♥ in column 1"),
        ("3>2 1>3 d", "makes room in column 3 for the other 8♠"),
        ("5>f 6>f d", "lets the 4♦ follow it home"),
        ("5>f d", "opens the way home for the 4♦ in column 6"),
        ("8>1 d", "leaves column 8 one card from being a space"),
        ("w>10 d", "saves it from being buried by the next draw"),
        ("9>10 w>9 d", "empties column 9 for the Q♣"),
        ("5>6 7>6 d", "makes a place for the 2♦"),
        ("d", "looks for the A♣, which could go home"),
    ],
)
def test_a_reason_gives_the_purpose_of_the_plan(plan, reason):
    assert told(BOARD, plan)[0] == reason


@pytest.mark.parametrize(
    ("columns", "plan", "against"),
    [
        (["KC 8S", "QD 8S", "9S"], "1>3 d", "Its twin in column 2 could go there too, but would only uncover the Q♦."),
        (["KC 8S", ""], "d", "Keep column 2 empty: a space is worth more than playing the Q♣ there."),
        (["KC 3D", "AH 2D"], "d", "The 3♦ could go home, but the 2♦ may still need it as a place."),
        (["KC 8S", "AH 9S"], "d", "The 8♠ would fit in column 2, but that run would have to come apart again"),
        (["KC 8S", "KS 9S"], "d", ""),
    ],
)
def test_a_caution_says_why_not_the_tempting_move(columns, plan, against):
    columns = columns + ["KH"] * (10 - len(columns))
    position = layout(FORTY_THIEVES, *columns, waste="QC" * ("" in columns), stock="4H", home=[0, 0, 2, 0, 0, 0, 0, 0])
    said = told(position, plan)[1]
    assert said.startswith(against) and bool(said) == bool(against)


def test_the_second_pass_is_prepared():
    position = layout(FORTY_AND_EIGHT, "KC QC 9S", "TS", *["KH"] * 6, waste="8S 5C")
    assert told(position, "1>2 d d w>2")[0] == "prepares the next pass, by making a place for the 8♠"
    position = layout(FORTY_AND_EIGHT, "KC 6C", *["KH"] * 7, waste="5C", stock="4H")
    assert told(position, "d")[1] == "The 5♣ can wait, since it comes round again on the next pass."


@pytest.mark.parametrize("slug", ["forty-thieves", "forty-and-eight", "harp", "yukon", "eight-off"])
def test_few_hints_restate_their_move_and_each_claim_holds(slug):
    rules, kinds = GAMES[slug], []
    position = numbered_deal(rules, 1).start(rules)
    planner = Planner(visible(position))
    while len(kinds) < 150 and (plan := planner.best(visible(position)).moves):
        seen, made = positions_along(visible(position), plan), steps(visible(position), plan)
        for at, move in enumerate(plan):
            reason = explain(seen[at], [move], plan[at + 1 :])
            check(reason, made[at], made[at + 1 :], seen[at + 1], seen[-1])
            if against := caution(seen[at], [move], plan[at + 1 :], reason):
                check(against, made[at], made[at:], seen[at], seen[-1])
            kinds.append(reason.kind)
        position = play(position, plan)
    assert len(kinds) > 20 and sum(kind in RESTATING for kind in kinds) < len(kinds) / 5


def check(message, made, later, position, end):
    kind, card, other, pile = message.kind, *map(message.arguments.get, ("card", "other", "pile"))
    assert "?" not in message
    if kind in (Purpose.FREES, Purpose.DIGS_FOR):
        assert card != made.cards[-1] and pile == made.move.source
        assert any(card in each.cards for each in later) or position.foundation_for(card) is not None
    if kind in (Purpose.UNCOVERS_FOR, Caution.NEEDED_AS_A_PLACE):
        assert any((each.onto, each.cards[:1]) == (card, (other,)) for each in later)
    if kind is Purpose.UNCOVERS_FOR:
        assert made.cards[-1] not in (card, other)
    if kind in (Purpose.EMPTIES_TO_KEEP, Caution.KEEP_THE_SPACE):
        assert not end.columns[pile.number - 1]
    if kind is Purpose.EMPTIES_FOR:
        assert any((each.landed, each.cards[:1]) == (pile, (card,)) for each in later)
    if kind is Purpose.OPENS_HOME_FOR:
        assert any((each.destination, each.cards) == ("home", (card,)) for each in later)
    if kind is Caution.COMES_APART:
        assert other in position.columns[pile.number - 1]
