"""A player's habits, and their mistakes as exercises."""

import asyncio
import json

import pytest

from bot.clock import DAY
from bot.features.habits import service
from bot.features.habits.service import THEMES, PracticeRefused
from bot.game.refusals import GameRefused
from bot.game.task import Stage
from bot.worker.errors import NoAnswer, WorkerDownError
from data.tables import games, reviews
from solitaire.puzzles.themes import Theme
from solitaire.solver.review.findings import Kind
from tests.bot.features.habits.steps import drew_blindly, filled_spaces, resign
from tests.bot.harness import Jobs, staged
from tests.bot.steps import ANN, BOB, attempt, refused, send

pytestmark = pytest.mark.usefixtures("solver")


async def practise(stage, kind=None):
    return (await stage.app.habits.practise(ANN, kind)).view


async def answer(stage, move):
    return (await send(stage, ANN, move)).view.task.stage


@pytest.mark.long
async def test_a_habit_is_named_to_its_player_alone(stage):
    await filled_spaces(stage, ANN)
    await stage.arrive(BOB)
    [first, *_] = (await stage.app.stats.of(ANN, ANN.id)).habits.habits
    assert (first.kind, first.in_all) == (Kind.LAST_SPACE, (3, 3))
    assert (await stage.app.stats.of(BOB, ANN.id)).habits is None


@pytest.mark.long
async def test_the_same_cards_played_again_make_no_habit(stage):
    for _ in range(3):
        await drew_blindly(stage, ANN, 5)
    assert (await stage.app.habits.summary(ANN))[:3] == (1, [], True)


async def test_a_secret_daily_adds_nothing_until_it_closes(stage):
    await attempt(stage, ANN, "d x30")
    await resign(stage, ANN)
    await stage.run(Jobs.REVIEW_GAMES)
    stats = await stage.app.stats.of(ANN, ANN.id)
    assert (stats.habits.games, list(stats.accuracies)) == (0, [])
    with refused(PracticeRefused.NOTHING_TO_PRACTISE):
        await practise(stage)
    stage.clock.advance(DAY)
    await stage.run(Jobs.REVIEW_GAMES)
    stats = await stage.app.stats.of(ANN, ANN.id)
    assert stats.habits.games == len(stats.accuracies) == 1


@pytest.mark.parametrize("move", ["7>5", "4>1"])
@pytest.mark.long
async def test_any_good_move_is_right_and_ends_that_exercise(stage, move):
    await drew_blindly(stage, ANN)
    first = await practise(stage)
    assert first.terms.context.move == 4 and first.terms.context.answer is None
    assert await answer(stage, f"{move}, d, d") is Stage.SOLVED and (await stage.game_of(ANN)).moves == 1
    stage.clock.advance(30 * DAY)
    assert (await practise(stage)).terms.context.move == 10


@pytest.mark.parametrize("gives_up", [False, True])
async def test_a_failed_one_comes_back_after_three_days_even_after_a_restart(stage, solver, gives_up):
    await drew_blindly(stage, ANN)
    await practise(stage)
    await (resign(stage, ANN) if gives_up else send(stage, ANN, "d"))
    stage.clock.advance(3 * DAY - 1)
    assert (await stage.app.habits.summary(ANN)).due == 0
    stage.clock.advance(1)
    async with staged(stage.db, stage.clock) as again:  # with no solver
        assert (await again.habits.summary(ANN)).due == 1
        exercise = (await again.habits.practise(ANN)).view.terms.context
    assert (exercise.move, exercise.failures) == (4, 1)
    assert await answer(stage, "7>5") is Stage.SOLVED and (await stage.app.habits.summary(ANN)).due == 0


@pytest.mark.long
async def test_a_move_that_would_be_taken_back_is_neither_right_nor_wrong(stage):
    await filled_spaces(stage, ANN)
    await practise(stage)
    assert await answer(stage, "7>8") is Stage.FAILED
    assert await answer(stage, "undo, 5>8") is Stage.SOLVED
    assert (await stage.app.play.look(ANN, (await stage.game_of(ANN)).id)).terms.context.failures == 0


@pytest.mark.long
async def test_an_exercise_is_no_game_and_is_never_doubled(stage):
    await drew_blindly(stage, ANN)
    before = await stage.app.stats.of(ANN, ANN.id)
    one, other = await asyncio.gather(practise(stage), practise(stage))
    assert one.row.id == other.row.id and await stage.app.play.open_games(ANN) == []
    await answer(stage, "7>5")
    await stage.run(Jobs.REVIEW_GAMES)
    assert await stage.app.stats.of(ANN, ANN.id) == before and await reviews.find(stage.db, one.row.id) is None


@pytest.mark.long
async def test_puzzles_of_the_theme_follow_a_days_share_of_mistakes(stage, monkeypatch):
    monkeypatch.setattr(service, "NEW_A_DAY", 1)
    await drew_blindly(stage, ANN)
    await practise(stage, Kind.EARLY_DRAW)
    await answer(stage, "7>5")
    view, theme = await stage.app.habits.practise(ANN, Kind.EARLY_DRAW)
    await resign(stage, ANN)
    assert (
        theme is Theme.PLACE and theme in (await stage.app.play.look(ANN, view.row.id)).terms.context.afterwards.themes
    )
    stage.clock.advance(DAY)
    assert (await practise(stage, Kind.EARLY_DRAW)).terms.context.move == 10


@pytest.mark.long
async def test_every_kind_has_puzzles(stage):
    for kind in Kind:
        assert (await stage.app.habits.practise(ANN, kind)).theme is THEMES[kind]


@pytest.mark.long
async def test_the_answer_is_shown_only_to_its_player_and_afterwards(stage):
    await drew_blindly(stage, ANN)
    name = f"exercise.{(await practise(stage)).row.id}"
    with refused(PracticeRefused.NOT_ANSWERED):
        await stage.app.lines.look(ANN, name)
    await answer(stage, "d")
    assert (await stage.app.lines.look(ANN, name)).first == 4
    with refused(GameRefused.NOT_YOUR_GAME):
        await stage.app.lines.look(BOB, name)


@pytest.mark.long
async def test_nothing_is_set_while_the_solver_is_down(stage):
    await drew_blindly(stage, ANN)
    async with staged(stage.db, stage.clock) as without:
        with pytest.raises(WorkerDownError) as caught:
            await without.habits.practise(ANN)
    assert caught.value.message.kind is NoAnswer.DOWN and (await stage.app.habits.summary(ANN)).due == 0


@pytest.mark.long
async def test_reviews_and_exercises_are_exported_and_erased(stage):
    game_id = await drew_blindly(stage, ANN)
    await practise(stage)
    await answer(stage, "d")
    exported = json.loads((await stage.app.exports.of_player(ANN.id))[0].content)
    [game] = [each for each in exported["games"] if each["id"] == game_id]
    assert game["review"] == json.loads(await reviews.find(stage.db, game_id))
    assert [(each["game_id"], each["move"], each["failures"]) for each in exported["exercises"]] == [(game_id, 4, 1)]
    await stage.app.privacy.erase(ANN)
    assert await games.find(stage.db, game_id) is None
    assert [await stage.db.fetch(f"SELECT 1 FROM {table}") for table in ("reviews", "exercises")] == [[], []]
