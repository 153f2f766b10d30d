"""A player's habits, and what an exercise adds to its board."""

from bot.chat.board.lines import watch_button
from bot.chat.board.parts import BoardPart
from bot.chat.screen import Component, Screen, Style, button, lines, menu, option, press_id, row
from bot.features.habits.mode import Exercise
from bot.features.habits.summary import Summary
from bot.features.habits.words import (
    advise,
    name_habit,
    practise_label,
    tell_briefly,
    tell_exercise,
    tell_fully,
    tell_none,
)
from bot.game.lines import line_name
from bot.game.view import GameView
from solitaire.words.translate import trc


def habit_lines(summary: Summary) -> list[str]:
    """For /stats."""
    if not summary.habits:
        return [f"-# {tell_none(summary)}"] if summary.games else []
    listed = [f"- {name_habit(each.kind)} · {tell_briefly(each)}" for each in summary.habits]
    return [f"**{_heading()}**", *listed]


def habit_buttons(summary: Summary) -> Component:
    details = button(trc("button", "Habits"), press_id("habits")) if summary.habits else None
    return row(_practise(summary), details)


def habits_screen(summary: Summary) -> Screen:
    told = [
        lines(f"**{rank}. {name_habit(each.kind)}**", advise(each.kind), f"-# {tell_briefly(each)}. {tell_fully(each)}")
        for rank, each in enumerate(summary.habits, 1)
    ]
    options = [option(name_habit(each.kind), each.kind) for each in summary.habits]
    chooser = [menu(trc("menu", "Practise one habit"), press_id("practise-one"), options)] if options[1:] else []
    text = lines(f"### {_heading()}", *told or [tell_none(summary)])
    return Screen(text, [*chooser, row(_practise(summary))])


def _heading() -> str:
    return trc("heading", "Costliest habits")


def _practise(summary: Summary) -> Component | None:
    return button(practise_label(summary), press_id("practise"), Style.BLUE) if summary.can_practise else None


def _lines(view: GameView, exercise: Exercise) -> str:
    return lines(*tell_exercise(view, exercise), f"-# {advise(exercise.kind)}" if exercise.answer else None)


def _onward(view: GameView, exercise: Exercise) -> list[Component]:
    return [button(trc("button, on to the next exercise", "Next"), press_id("practise", exercise.kind), Style.GREEN)]


def _afterwards(view: GameView, exercise: Exercise) -> list[Component | None]:
    has_line = exercise.answer and len(exercise.answer.judge.plan) > 1
    line = watch_button(trc("button", "See the better line"), line_name("exercise", view.row.id))
    return [line if has_line else None, button(trc("button", "Habits"), press_id("habits"))]


BOARD = BoardPart(_lines, _afterwards, new_game=_onward)
