"""Finished games are reviewed in the background: once each, fairly, and never while their deal is secret."""

import asyncio

import pytest

from bot.clock import DAY, HOUR
from bot.features.habits import reviewing
from bot.game.requests import DrawCards, Ref
from bot.worker.errors import NoAnswer, WorkerBusyError, WorkerDownError, WorkerError
from data.tables import games, reviews
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.moves import DRAW
from tests.bot.features.habits.steps import resign
from tests.bot.harness import Jobs, staged
from tests.bot.steps import ANN, BOB, CAT, attempt, coop, resigned, running_race, send

pytestmark = pytest.mark.usefixtures("solver")


async def finished(stage, *actors):
    ids = []
    for actor in actors:
        stage.clock.advance(1)
        ids.append(await resigned(stage, actor))
    return ids


async def reviewed(stage, *ids):
    return [(await games.find(stage.db, game_id)).accuracy is not None for game_id in ids]


def failing(stage, monkeypatch, name, error):
    async def fail(*_):
        raise error

    monkeypatch.setattr(stage.app.core.worker, name, fail)


@pytest.mark.long
async def test_what_is_stored_is_the_review_and_is_not_made_again(stage, monkeypatch):
    start = (deal := numbered_deal(FORTY_THIEVES, 1)).start(FORTY_THIEVES)
    game = await stage.deal_to(ANN, deal, autoplay=False)
    await stage.app.play.act(ANN, Ref(game.id), DrawCards(6))
    await resign(stage, ANN)
    fresh = await stage.app.core.worker.review(ANN.id, start, (await stage.app.store.load(ANN, game.id)).game.line())
    await stage.run(Jobs.REVIEW_GAMES)
    failing(stage, monkeypatch, "review", AssertionError())
    assert fresh.mistakes and (await stage.app.reviews.of(ANN, game.id)).findings == fresh
    assert (await games.find(stage.db, game.id)).accuracy == fresh.accuracy


@pytest.mark.long
async def test_a_game_that_its_player_had_reviewed_waits_no_longer(stage):
    await stage.app.reviews.of(ANN, await resigned(stage))
    assert not await stage.app.background_reviews.review_next()


async def test_players_take_turns_with_their_newest_first_and_a_restart_goes_on(stage, solver):
    ids = await finished(stage, BOB, ANN, ANN, ANN)
    for _ in range(2):
        await stage.app.background_reviews.review_next()
    assert await reviewed(stage, *ids) == [True, False, False, True]
    async with staged(stage.db, stage.clock, solver) as again:
        await again.background_reviews.review_next()
    assert await reviewed(stage, *ids) == [True, False, True, True]


async def test_a_round_is_bounded(stage):
    ids = await finished(stage, ANN, BOB, CAT)
    assert await reviews.newest_waiting(stage.db, stage.clock(), 2) == [ids[2], ids[1]]


async def test_a_daily_waits_for_midnight_and_holds_up_no_older_game(stage):
    [older] = await finished(stage, ANN)
    stage.clock.advance(1)
    await attempt(stage, ANN, 3)
    daily = await resign(stage, ANN)
    await stage.run(Jobs.REVIEW_GAMES)
    assert await reviewed(stage, older, daily) == [True, False] and await reviews.find(stage.db, daily) is None
    stage.clock.advance(DAY)
    await stage.run(Jobs.REVIEW_GAMES)
    assert await reviewed(stage, daily) == [True]


@pytest.mark.long
async def test_a_race_waits_for_its_end(stage):
    _, [game_id, *_] = await running_race(stage)
    await send(stage, ANN, "d")
    await resign(stage, ANN, game_id)
    await stage.run(Jobs.REVIEW_GAMES)
    assert await reviewed(stage, game_id) == [False]
    stage.clock.advance(HOUR)
    await stage.run(Jobs.REVIEW_GAMES)
    assert await reviewed(stage, game_id) == [True]


@pytest.mark.long
async def test_shared_unplayed_and_endless_games_are_passed_over(stage, monkeypatch):
    shared = await coop(stage)
    await send(stage, ANN, "d")
    await resign(stage, ANN, shared)
    unplayed = await resign(stage, ANN, (await stage.deal_to(ANN, autoplay=False)).id)
    await stage.run(Jobs.REVIEW_GAMES)
    monkeypatch.setattr(reviewing, "LONGEST_GAME", 0)
    endless = await resigned(stage)
    await stage.run(Jobs.REVIEW_GAMES)
    assert [await reviews.find(stage.db, each) for each in (shared, unplayed, endless)] == [None] * 3


@pytest.mark.long
async def test_it_waits_while_a_player_does(stage, monkeypatch):
    game_id, worker = await resigned(stage), stage.app.core.worker
    monkeypatch.setattr(reviewing, "BUSY", 1)
    with stage.app.core.load.admit():
        await stage.app.background_reviews.review_next()
    start = numbered_deal(FORTY_THIEVES, 1).start(FORTY_THIEVES)
    waiting = asyncio.create_task(worker.review(ANN.id, start, [DRAW] * 30))
    while not worker.queued:
        await asyncio.sleep(0)
    assert not await stage.app.background_reviews.review_next() and await reviewed(stage, game_id) == [False]
    await waiting


@pytest.mark.parametrize(
    ("error", "now", "later"),
    [
        (WorkerBusyError(NoAnswer.BUSY_WITH_OTHERS()), True, True),
        (WorkerDownError(NoAnswer.DOWN()), False, True),
        (WorkerError(NoAnswer.FAILED()), False, False),
    ],
)
@pytest.mark.long
async def test_a_review_that_fails_holds_up_no_other(stage, monkeypatch, error, now, later):
    older, newer = await finished(stage, ANN, ANN)
    failing(stage, monkeypatch, "review_in_spare_time", error)
    await stage.app.background_reviews.review_next()
    waiting = [await reviews.newest_waiting(stage.db, stage.clock() + wait, 9) for wait in (0, HOUR)]
    assert waiting == [[newer if now else older], [newer if later else older]]


async def test_a_deletion_during_the_review_leaves_nothing(stage, monkeypatch):
    game_id, review = await resigned(stage), stage.app.core.worker.review_in_spare_time

    async def erasing(*arguments):
        await stage.app.privacy.erase(ANN)
        return await review(*arguments)

    monkeypatch.setattr(stage.app.core.worker, "review_in_spare_time", erasing)
    await stage.run(Jobs.REVIEW_GAMES)
    assert await reviews.find(stage.db, game_id) is None


@pytest.mark.long
async def test_a_stored_review_that_cannot_be_read_is_made_again(stage):
    game_id = await resigned(stage)
    async with stage.db.write() as tx:
        await reviews.save(tx, game_id, "{}", 0)
    assert (await stage.app.reviews.of(ANN, game_id)).findings.chances
    assert await reviews.find(stage.db, game_id) != "{}"
