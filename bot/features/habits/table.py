"""Habits and exercises at the table."""

from typing import Literal

from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.features.habits import words as phrases
from bot.features.habits.mode import Exercise
from bot.features.habits.service import Habits
from bot.features.habits.summary import Summary
from bot.game.lines import line_name
from bot.game.view import GameView
from bot.table import protocol as asks
from bot.table.frames import ContextFrame
from bot.table.requests import Answer, answers
from solitaire.solver.review.findings import Kind


class Practise(asks.Numbered):
    type: Literal["practise"]
    kind: Kind | None = None


class HabitFrame(TypedDict):
    kind: Kind
    name: str
    brief: str
    advice: str
    figures: str


class HabitsFrame(TypedDict):
    habits: list[HabitFrame]
    none: str | None
    practise: str | None  # the button's label


class ExerciseFrame(ContextFrame):
    kind: Literal["exercise"]
    habit: Kind | None  # once it is answered
    told: list[str]
    line: str | None


class PracticeAnswer(TypedDict):
    aside: str | None


class HabitsTable:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits

    @answers
    async def practise(self, actor: Actor, request: Practise) -> Answer[PracticeAnswer]:
        view, theme = await self._habits.practise(actor, request.kind)
        return Answer({"aside": phrases.tell_puzzles_follow(theme) if theme else None}, view, opens=True)


def habits_frame(summary: Summary) -> HabitsFrame:
    habits: list[HabitFrame] = [
        {
            "kind": each.kind,
            "name": phrases.name_habit(each.kind),
            "brief": phrases.tell_briefly(each),
            "advice": phrases.advise(each.kind),
            "figures": phrases.tell_fully(each),
        }
        for each in summary.habits
    ]
    return {
        "habits": habits,
        "none": phrases.tell_none(summary) if summary.games and not habits else None,
        "practise": phrases.practise_label(summary) if summary.can_practise else None,
    }


def context_frame(view: GameView, exercise: Exercise) -> ExerciseFrame:
    answer = exercise.answer
    return {
        "kind": "exercise",
        "habit": exercise.kind if answer else None,
        "told": phrases.tell_exercise(view, exercise),
        "line": line_name("exercise", view.row.id) if answer and len(answer.judge.plan) > 1 else None,
    }
