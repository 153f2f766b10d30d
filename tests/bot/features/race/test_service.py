"""Lobbies, finishes and ratings."""

import asyncio

import pytest

from bot.clock import DAY
from bot.core import limits
from bot.core.actor import Actor
from bot.features.race.mode import RaceRefused
from bot.game.refusals import GameRefused
from bot.game.requests import Ref, Take
from data.tables import games
from data.tables.standings import Period
from solitaire.game import ActionKind
from solitaire.games import EIGHT_OFF
from solitaire.rules import Level
from tests.bot.steps import ANN, BOB, CAT, GUILD, leaderboard, meanwhile, refused, running_race, send


async def test_the_second_of_two_finishers_is_not_shown_a_win(stage, monkeypatch):
    await running_race(stage)
    meanwhile(stage, monkeypatch, lambda: send(stage, ANN, "1f, d x64"))
    outcome = await send(stage, BOB, "1f, d x64")
    assert outcome.stale and not outcome.view.position.won and outcome.view.terms.practice


async def test_joining_counts_towards_the_limit_on_lobbies(stage):
    races = stage.app.races
    for _ in range(limits.OPEN_LOBBIES):
        await races.join(BOB, (await races.open_lobby(ANN, None, None, 5)).row.id)
    with refused(RaceRefused.TOO_MANY_LOBBIES):
        await races.join(BOB, (await races.open_lobby(CAT, None, None, 5)).row.id)


async def test_starting_a_race_gives_up_when_no_deal_is_proved(stage, monkeypatch):
    monkeypatch.setattr(stage.app.core.worker, "grade", lambda *_, **__: asyncio.sleep(0))
    race_id = (await stage.app.races.open_lobby(ANN, None, None, 5)).row.id
    await stage.app.races.join(BOB, race_id)
    with refused(GameRefused.NO_DEAL_PROVED):
        await stage.app.races.start(ANN, race_id)


async def test_of_two_who_finish_at_once_one_wins_and_ratings_move_once(stage):
    race_id, _ = await running_race(stage)
    await asyncio.gather(send(stage, ANN, "1f, d x64"), send(stage, BOB, "1f, d x64"))
    stage.clock.advance(DAY)
    await stage.app.races.keep_deadlines()
    standings = (await stage.app.races.get(race_id)).standings()
    assert [(place, racer.home) for place, racer in standings] == [(1, 104), (None, 0), (None, 0)]
    ratings = [score for *_, score in await leaderboard(stage, Period.RATING)]
    assert ratings[0] > 1000 and ratings[1] == ratings[2] < ratings[0]
    assert (await stage.app.stats.of(ANN, ANN.id)).races == 1


async def test_a_race_ends_when_everybody_has_resigned(stage):
    race_id, games = await running_race(stage)
    for actor, game_id in zip((ANN, BOB, CAT), games, strict=True):
        assert (await stage.app.races.get(race_id)).row.state == "running"
        await stage.app.play.act(actor, Ref(game_id), Take(ActionKind.RESIGN), confirmed=True)
    assert (await stage.app.races.get(race_id)).row.state == "finished"
    assert await leaderboard(stage, Period.RATING) == []


@pytest.mark.usefixtures("solver")
async def test_a_race_gets_a_fresh_proved_deal(stage):
    races, deals = stage.app.races, set()
    for _ in range(2):
        race_id = (await races.open_lobby(ANN, EIGHT_OFF, Level.RANDOM, 5)).row.id
        await races.join(BOB, race_id)
        await races.start(ANN, race_id)
        row = await games.find(stage.db, (await races.board(BOB, race_id)).row.id)
        assert row.par and row.number is None
        deals.add(row.deal)
    assert len(deals) == 2


async def test_lobbies_are_limited(stage):
    races = stage.app.races
    opened = [await races.open_lobby(ANN, None, None, 5) for _ in range(limits.OPEN_LOBBIES)]
    with refused(RaceRefused.TOO_MANY_LOBBIES):
        await races.open_lobby(ANN, None, None, 5)
    await races.leave(ANN, opened[0].row.id)
    await races.open_lobby(ANN, None, None, 5)


async def test_a_race_keeps_to_its_channel_and_its_stage(stage):
    races, elsewhere = stage.app.races, Actor(9, "dan", GUILD, 999)
    lobby_id = (await races.open_lobby(ANN, None, None, 5)).row.id
    with refused(RaceRefused.NOT_IN_LOBBY):
        await races.leave(BOB, lobby_id)
    race_id, _ = await running_race(stage)
    for act in (races.look, races.rematch):
        with refused(RaceRefused.RACE_ELSEWHERE):
            await act(elsewhere, race_id)
    with refused(RaceRefused.RACE_NOT_OVER):
        await races.rematch(ANN, race_id)
    with refused(RaceRefused.RACE_STARTED):
        await races.leave(BOB, race_id)
    with refused(RaceRefused.RACE_GONE):
        await races.look(ANN, 5)
