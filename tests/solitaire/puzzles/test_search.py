import random
from itertools import islice

import pytest

from data.puzzle_bank import PUZZLE_GAMES
from solitaire.cards import CARDS_BY_CODE, Card, Suit
from solitaire.engine import apply, play
from solitaire.games import FORTY_THIEVES, FREECELL, GAMES, JOSEPHINE, KLONDIKE, YUKON
from solitaire.position import Position
from solitaire.puzzles.goals import EmptyColumns, Finish, GetHome, fewest_possible, is_reached
from solitaire.puzzles.judging import MOST_SEARCHED
from solitaire.puzzles.packed import pack
from solitaire.puzzles.search import OutOfPositionsError, Search, shortest
from solitaire.puzzles.solutions import every_shift
from tests.solitaire.puzzles.checks import distance, moves, sample
from tests.support import layout, mostly_long, wander


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_packed_moves_are_the_engines(rules):
    for position, _ in islice(wander(rules, 3, 60), 0, None, 4):
        search, piles, tops = Search(position, Finish()), pack(position), position.foundations
        ours = {
            search.mover.move(shift): search.mover.after(piles, tops, shift)
            for shift in every_shift(search, piles, tops)
        }
        theirs = {move: apply(position, move) for move in moves(position)}
        assert ours == {move: (pack(after), after.foundations) for move, after in theirs.items()}


def tangle(rules, chooser):
    """Low cards of two suits in three columns, beside columns that cannot move: twins, runs and spaces abound."""
    cards = [Card(rank, suit) for suit in (Suit.CLUBS, Suit.HEARTS) for rank in range(1, 6)] * rules.decks
    cards = chooser.sample(cards, 9)
    waste = (cards.pop(), cards.pop()) if rules.stock else ()
    cuts = sorted(chooser.choices(range(len(cards) + 1), k=2))
    columns = [tuple(cards[a:b]) for a, b in zip((0, *cuts), (*cuts, None), strict=True)]
    hidden = [chooser.randrange(len(each) or 1) * any(rules.face_down) for each in columns]
    walls = rules.columns - 3
    columns += [(CARDS_BY_CODE["QS"], CARDS_BY_CODE["9D"]) * 2] * walls
    cells = (None, *[CARDS_BY_CODE["KD"]] * (rules.cells - 1)) if rules.cells else ()
    return Position(rules, tuple(columns), (*hidden, *[0] * walls), (), waste, cells, (0,) * 4 * rules.decks)


@pytest.mark.parametrize("rules", [*PUZZLE_GAMES, KLONDIKE, YUKON], ids=lambda rules: rules.slug)
@pytest.mark.parametrize(("count", "within"), [(6, 4), pytest.param(120, 6, marks=pytest.mark.long)])
def test_the_search_agrees_with_brute_force(rules, count, within):
    chooser = random.Random(5)
    for _ in range(count):
        start = tangle(rules, chooser)
        for goal in (GetHome(Card(chooser.randint(1, 3), Suit.CLUBS)), EmptyColumns(chooser.randint(1, 2))):
            least, line = distance(start, goal, within), shortest(start, start, goal, within)
            assert (None if line is None else len(line)) == least, (start, goal)
            if line is not None:
                assert is_reached(goal, start, play(start, line)) and fewest_possible(goal, start, start) <= least


def test_a_run_is_one_move_only_where_it_moves_as_one():
    columns, goal = ("AC 9H 8H", "TH", *["KS"] * 7), GetHome(CARDS_BY_CODE["AC"])
    lines = [shortest(start := layout(rules, *columns), start, goal, 9) for rules in (JOSEPHINE, FORTY_THIEVES)]
    assert list(map(len, lines)) == [2, 3]


def test_a_game_is_finished():
    start = layout(FREECELL, "QC KC", "KD", home=[11, 12, 13, 13])
    assert shortest(start, start, Finish(), 3) is None
    assert play(start, line := shortest(start, start, Finish(), 9)).won and len(line) == 4


@pytest.mark.parametrize("rules", mostly_long(PUZZLE_GAMES))
def test_hints_are_cheap_from_wherever_a_try_goes(rules):
    chooser = random.Random(2)
    for puzzle in sample(rules, 5):
        start, length = puzzle.position, len(puzzle.solution)
        for played in range(length + 1):
            position = play(start, puzzle.solution[:played])
            assert len(shortest(start, position, puzzle.goal, length - played)) == length - played
            if played < length:
                astray, search = apply(position, chooser.choice(moves(position))), Search(start, puzzle.goal)
                search.shortest(pack(astray), astray.foundations, length - played - 1)
                assert search.positions <= MOST_SEARCHED


def test_a_search_is_bounded():
    start, _ = next(wander(FREECELL, 1, 1))
    search = Search(start, Finish(), most_positions=50)
    with pytest.raises(OutOfPositionsError):
        search.shortest(pack(start), start.foundations, 200)
