"""Every lesson of every game, by brute force over the engine."""

from collections import Counter

import pytest

from bot.features.lessons.steps import Step, exercise, steps_of
from bot.features.lessons.words import teach
from bot.game.task import Stage, Task
from solitaire.engine import legal_moves, play, reachable
from solitaire.game import Action, ActionKind, Game
from solitaire.games import EIGHT_OFF, FIRST_TIER, FORTY_THIEVES, GAMES, KLONDIKE
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Place
from solitaire.puzzles.goals import fewest_possible, is_reached
from solitaire.rules import Level

EVERY_RULES = list(dict.fromkeys(each.at(level) for each in GAMES.values() for level in (Level.HARD, Level.EASY)))


def wins(goal, start, position, left):
    """Each line that reaches the goal in time, as pairs of a position and the move made in it."""
    if is_reached(goal, start, position):
        yield []
    elif left:
        for move in legal_moves(position):
            for rest in wins(goal, start, play(position, [move]), left - 1):
                yield [(position, move), *rest]


def lifted(position, move):
    return () if move == DRAW else reachable(position, move.source)[-move.size :]


def host(position, move):
    """The cards of the column that it goes to, if it goes to one."""
    return position.columns[move.target.number - 1] if move.target.place is Place.COLUMN else None


def uses(step, position, move):
    cards, under, rules = lifted(position, move), host(position, move), position.rules
    match step:
        case Step.HOME:
            return move.target == HOME and cards[0].rank > 1
        case Step.CELLS:
            return move.target == FREE_CELL
        case Step.BY_SUIT | Step.ALTERNATE | Step.OTHER_SUIT | Step.ANY_SUIT:
            return bool(under)
        case Step.STOCK:
            return move.source == WASTE and len(position.waste) == 2
        case Step.DRAW_THREE:
            return move.source == WASTE and len(position.waste) == 3
        case Step.SPACES | Step.KINGS:
            return under == () and (cards[0].rank == 13) == (step is Step.KINGS)
        case Step.ONE_BY_ONE:  # the run is together again, on another card
            return bool(under) and len(under) == 2 and cards[0].rank == 5 and rules.builds(under[1], under[0])
        case Step.RUNS | Step.GROUPS:
            return len(cards) > 1 and rules.builds(cards[1], cards[0]) == (step is Step.RUNS)
        case Step.FACE_DOWN:
            return sum(play(position, [move]).face_down) < sum(position.face_down)
    return move == DRAW and position.can_redeal


@pytest.mark.parametrize("rules", EVERY_RULES, ids=lambda rules: rules.slug)
def test_a_lesson_is_short_and_cannot_be_won_without_its_rule(rules):
    for step in steps_of(rules):
        start, goal, solution = exercise(step, rules)
        cards = [*(card for pile in start.columns for card in pile), *start.stock, *start.waste, *start.cells]
        assert max(Counter(filter(None, cards)).values()) == 1 and len(start.columns) == rules.columns
        lines = list(wins(goal, start, start, len(solution)))
        assert list(solution) in [[move for _, move in line] for line in lines], step
        for line in lines:
            assert len(line) == len(solution) <= 4 and any(uses(step, *each) for each in line), (step, line)
            for left, (position, _) in enumerate(reversed(line), 1):
                assert DRAW in solution or 0 < fewest_possible(goal, start, position) <= left


@pytest.mark.parametrize("rules", EVERY_RULES, ids=lambda rules: rules.slug)
def test_taps_win_each_lesson_without_a_question(rules):
    for step in steps_of(rules):
        start, goal, solution = exercise(step, rules)
        task, game = Task(goal, len(solution), stock_open=DRAW in solution, forgiving=True), Game.resume(start)
        for move in solution:
            assert task.stage(game) is Stage.PLAYING
            assert move == DRAW or [each.move for each in task.options(game, move.source)] == [move], step
            game = game.after(Action(ActionKind.MOVE, (move,)))
        assert task.stage(game) is Stage.SOLVED


def test_each_game_adds_what_differs():
    five = steps_of(FORTY_THIEVES)
    assert five == ("home", "by-suit", "stock", "spaces", "one-by-one")
    assert {each.slug: " ".join(step for step in steps_of(each) if step not in five) for each in FIRST_TIER[1:]} == {
        "forty-and-eight": "second-pass",
        "josephine": "runs",
        "westcliff": "alternate runs face-down",
        "eight-off": "cells kings",
        "harp": "alternate kings runs face-down more-passes",
        "yukon": "alternate kings groups face-down",
        "klondike": "alternate kings runs face-down any-passes",
        "klondike-3": "alternate draw-three kings runs face-down any-passes",
    }


def test_no_game_is_taught_the_rules_of_another():
    assert not {Step.BY_SUIT, Step.SPACES, Step.ONE_BY_ONE} & set(steps_of(KLONDIKE))
    assert "once through" in teach(Step.STOCK, FORTY_THIEVES) and "once" not in teach(Step.STOCK, KLONDIKE)
    assert Step.KINGS not in steps_of(EIGHT_OFF.at(Level.EASY))
