"""No one player, request or game takes more than its share."""

from dataclasses import replace

import pytest

from bot.clock import DAY, MINUTE
from bot.core import limits
from bot.core.limits import RateLimit
from bot.core.refusals import Refused
from bot.errors import RefusedError
from bot.game.refusals import GameRefused
from bot.game.requests import Assist, DrawCards, Ref, Take
from solitaire.cards import parse_cards
from solitaire.game import ActionKind
from solitaire.games import FORTY_THIEVES
from tests.bot.harness import EASY_LINE, staged, typed
from tests.bot.steps import ANN, BOB, FLOOD, GUILD, attempt, refused, resigned, send
from tests.support import FULL, rigged


async def test_one_request_is_bounded_and_charged_by_its_work(stage):
    await stage.deal_to(ANN, autoplay=False)
    async with staged(stage.db, stage.clock) as app:
        limited = replace(stage, app=app)
        for _ in range(2):
            outcome = await send(limited, ANN, FLOOD)
            assert len(outcome.played) == limits.WORK_IN_A_REQUEST
            assert outcome.interruption.message.kind is GameRefused.TOO_MUCH_AT_ONCE
        with refused(GameRefused.TOO_MANY_TURNS):
            await send(limited, ANN, "d")
        await stage.deal_to(BOB, autoplay=False)
        assert (await send(limited, BOB, typed(EASY_LINE))).view.position.won


async def test_near_the_limit_skip_tells_nothing_of_the_stock(stage, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_IN_A_LINE", 2)
    for stock in ("2C 3C 8D 4C", "2C 3C 4C 8D"):
        ref = Ref((await stage.deal_to(ANN, rigged(FORTY_THIEVES, "9D", "9H", "9S", *FULL, stock=stock))).id)
        outcome = await stage.app.play.act(ANN, ref, Assist.SKIP)
        assert outcome.interruption is None and outcome.view.position.waste == parse_cards("2C 3C")


async def test_turns_are_limited(stage):
    game_id = (await stage.deal_to(ANN)).id
    async with staged(stage.db, stage.clock, turns_per_minute=1) as app:
        await app.play.act(ANN, Ref(game_id), DrawCards())
        with refused(GameRefused.TOO_MANY_TURNS):
            await app.play.act(ANN, Ref(game_id), DrawCards())


async def test_replays_and_exports_share_one_limit(stage):
    app, yesterday = stage.app, stage.clock.today
    await attempt(stage, ANN, 3)
    stage.clock.advance(DAY)
    game_id = await resigned(stage)
    for make in (
        lambda: app.lines.animate(ANN, f"played.{game_id}"),
        lambda: app.lines.animate(ANN, f"daily.forty-thieves.{yesterday}.0"),
        lambda: app.moderation.replay(ANN, ANN.id, yesterday, FORTY_THIEVES),
        lambda: app.exports.of_player(ANN.id),
        lambda: app.exports.of_server(ANN.id, GUILD),
    ):
        for _ in range(limits.FILES_A_MINUTE):
            await make()
        with refused(Refused.TOO_MANY_FILES):
            await make()
        stage.clock.advance(MINUTE)


async def test_a_full_log_takes_no_more_moves_and_no_more_help(stage, monkeypatch):
    ref = Ref((await stage.deal_to(ANN, autoplay=False)).id)
    await send(stage, ANN, "1f")
    monkeypatch.setattr(limits, "ACTIONS_IN_A_GAME", 1)
    for wish in (DrawCards(), Take(ActionKind.UNDO)):
        assert (await stage.app.play.act(ANN, ref, wish)).interruption.message.kind is GameRefused.TOO_MANY_ACTIONS


def test_the_rate_limit_is_each_players_own_and_refills(clock):
    limit = RateLimit(clock, 3, GameRefused.TOO_MANY_TURNS)
    for player in (1, 1, 1, 2):
        limit.spend(player)
    with pytest.raises(RefusedError, match="3 turns a minute"):
        limit.spend(1)
    clock.advance(MINUTE / 3)
    limit.spend(1)
    with pytest.raises(RefusedError):
        limit.spend(1)
