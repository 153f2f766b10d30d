"""What both front ends say of habits and exercises."""

from collections.abc import Iterator

from bot.features.habits.mode import DAYS_UNTIL_IT_RETURNS, Answer, Exercise
from bot.features.habits.summary import Summary
from bot.features.review.words import name_move, tell_try
from bot.game.view import GameView
from bot.i18n.words import dotted, points
from solitaire.puzzles.themes import Theme, theme_name
from solitaire.solver.review.findings import Kind
from solitaire.solver.review.habits import Habit, Trend
from solitaire.words.phrase import mark, markc
from solitaire.words.translate import tr, translate, trc, trn

_FEW_GAMES = 6  # with fewer, finding no habit means little
# Each one's name, and how to change it.
_HABITS = {
    Kind.MISSED_CARD: (
        markc("habit", "Drawing past a playable card"),
        mark("Before each draw, see whether the waste's card can go home or onto a column."),
    ),
    Kind.UNUSED_SPACE: (
        markc("habit", "Saving a space too long"),
        mark("A low card, or one that uncovers a useful one, is often worth a space."),
    ),
    Kind.EARLY_DRAW: (
        markc("habit", "Drawing too soon"),
        mark("Before you draw, look for moves that would make a place for the waste's card."),
    ),
    Kind.LAST_SPACE: (
        markc("habit", "Filling the last space"),
        mark("Fill your last space only for a clear gain, or if you can see how to get it back."),
    ),
    Kind.SPENT_SPACE: (
        markc("habit", "Spending spaces freely"),
        mark("Each space lets you move more. Ask what a card gains there before you give it one."),
    ),
    Kind.EARLY_HOME: (
        markc("habit", "Going home too soon"),
        mark("Before a card goes home, ask whether another needs it as a place, or needs its foundation."),
    ),
    Kind.WRONG_TWIN: (
        markc("habit", "Taking the wrong twin"),
        mark("When both copies of a card can move, compare what each would uncover."),
    ),
    Kind.WRONG_PLACE: (
        markc("habit", "Taking the first place that fits"),
        mark("When a card has two places, choose the one that covers less of what you need."),
    ),
    Kind.WASTE_BUILD: (
        markc("habit", "Building whatever is drawn"),
        mark("A card that fits may cover one that you need sooner. It can stay in the waste."),
    ),
    Kind.COLUMN_BUILD: (
        markc("habit", "Building without a plan"),
        mark("Move a card to another column only if it uncovers more than it covers."),
    ),
    Kind.CELL: (
        markc("habit", "Filling cells"),
        mark("Before a card goes into a cell, see how it will come out again."),
    ),
}
_TRENDS = {
    Trend.BETTER: markc("habit", "improving"),
    Trend.WORSE: markc("habit", "getting worse"),
    Trend.UNCLEAR: markc("habit", "no clear change"),
}


def name_habit(kind: Kind) -> str:
    return translate(_HABITS[kind][0])


def advise(kind: Kind) -> str:
    return translate(_HABITS[kind][1])


def tell_briefly(habit: Habit) -> str:
    """How often it comes up, and how that is changing."""
    came_up, games = habit.in_all
    # Translators: how often a habit came up.
    often = trn("{came_up} of {count} game", "{came_up} of {count} games", games, came_up=came_up)
    return dotted(often, habit.trend in _TRENDS and translate(_TRENDS[habit.trend]))


def tell_fully(habit: Habit) -> str:
    if points(habit.cost) < 1:
        cost = tr("It throws away a little of your chance in an average game.")
    else:
        cost = tr("It throws away {share:percent} of your chance in an average game.", share=habit.cost)
    if habit.trend is Trend.TOO_EARLY:
        return f"{cost} " + tr("It is too early to tell whether that is changing.")
    return f"{cost} " + tr(
        "Games with it: {lately} of the latest {latest}, and {earlier} of the {before} before.",
        lately=habit.lately.came_up,
        latest=habit.lately.games,
        earlier=habit.earlier.came_up,
        before=habit.earlier.games,
    )


def tell_none(summary: Summary) -> str:
    if summary.games < _FEW_GAMES:
        return tr("Your habits show here after a few finished games.")
    return trn(
        "No costly habit shows in your last {count} game.",
        "No costly habit shows in your last {count} games.",
        summary.games,
    )


def practise_label(summary: Summary) -> str:
    # Translators: so many exercises are waiting.
    return trc("button", "Practise ({count})", count=summary.due) if summary.due else trc("button", "Practise")


def tell_puzzles_follow(theme: Theme) -> str:
    return tr("That is all of those mistakes for today. Now for puzzles: {theme}.", theme=theme_name(theme))


def tell_exercise(view: GameView, exercise: Exercise) -> list[str]:
    """Until the player has moved it names no habit, since that would tell which move to avoid."""
    if exercise.answer:
        return list(_tell_answer(view, exercise.answer))
    if exercise.failures:
        return [tr("Here is one that you missed a few days ago.")]
    return [tr("You went wrong here in one of your games.")]


def _tell_answer(view: GameView, answer: Answer) -> Iterator[str]:
    tried = view.last_turns[0].steps[0].move if view.last_turns and not view.resigned else None
    judge = answer.judge
    if tried:
        yield tell_try(judge, answer.position, tried)
    if tried != judge.plan[0]:
        yield tr("The coach plays {move}.", move=name_move(answer.position, judge.plan[0]))
    if tried != judge.played:
        yield tr("In the game you played {move}.", move=name_move(answer.position, judge.played))
    if not (tried and judge.verdict(tried).is_right):
        yield trn("This one comes back in {count} day.", "This one comes back in {count} days.", DAYS_UNTIL_IT_RETURNS)
