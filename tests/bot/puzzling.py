"""Shipped puzzles for tests, and the ways in which a player solves or fails one."""

from dataclasses import replace
from functools import cache
from itertools import islice

from bot.features.puzzles.choosing import presses
from bot.game.task import Stage, Task
from data import puzzle_bank
from data.tables import made_puzzles
from solitaire.game import Action, ActionKind, Game
from solitaire.puzzles.goals import GetHome


def shipped(slug="forty-thieves", where=lambda puzzle: True):
    found = (puzzle_bank.find(each.id) for each in puzzle_bank.entries() if each.slug == slug)
    return next(each for each in found if where(each))


@cache
def a_puzzle():
    return shipped(where=lambda each: isinstance(each.goal, GetHome) and presses(each) > len(each.solution))


async def set_three(stage, day=None):
    """Shipped ones, under ids that the bank does not have."""
    day = day or stage.clock.today
    models = (puzzle_bank.find(each.id) for each in puzzle_bank.entries() if each.slug == "forty-thieves")
    fitting = islice((each for each in models if isinstance(each.goal, GetHome)), 3)
    three = [replace(model, id=f"secret{day}x{slot}") for slot, model in enumerate(fitting)]
    async with stage.db.write() as tx:
        for slot, puzzle in enumerate(three):
            await made_puzzles.add(tx, puzzle, day, slot)
    return three


def failing_line(puzzle):
    task = Task(puzzle.goal, len(puzzle.solution))

    def onward(game):
        if (stage := task.stage(game)) is not Stage.PLAYING:
            return game.line() if stage is Stage.FAILED else None
        later = (game.after(Action(ActionKind.MOVE, (move,))) for move in task.moves_in(game.position))
        return next(filter(None, map(onward, later)), None)

    return onward(Game.resume(puzzle.position))


def answer(puzzle, misses=0):
    """As typed. Three misses lose one of today's."""
    tries = [failing_line(puzzle)] * misses + [puzzle.solution] * (misses < 3)
    return ", restart, ".join(", ".join(map(str, line)) for line in tries)
