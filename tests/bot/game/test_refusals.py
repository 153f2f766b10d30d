"""What no mode allows, each refusal by its kind."""

import pytest

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.features.coop.mode import CoopRefused
from bot.features.daily.service import DailyRefused
from bot.features.leaderboards.service import LeaderboardRefused
from bot.features.moderation.service import ModerationRefused
from bot.features.stats.service import StatsRefused
from bot.game.refusals import GameRefused
from bot.game.requests import Assist, Ref, Take
from data.tables.standings import ALL_GAMES, GLOBAL, Period
from solitaire.game import ActionKind
from solitaire.games import FORTY_THIEVES, FREECELL, JOSEPHINE
from solitaire.rules import Level
from tests.bot.steps import ANN, BOB, GUILD, THIEVES, attempt, refused, resigned, running_race, send


@pytest.fixture
def database_url(sqlite_url):
    """These rules are the same on either database."""
    return sqlite_url


async def test_a_secret_deal_is_not_shown_replayed_or_dealt_again(stage):
    app = stage.app
    daily_id = (await attempt(stage, ANN, 3)).view.row.id
    _, (race_game, *_) = await running_race(stage)
    for game_id in (daily_id, race_game):
        for doing in (
            app.play.spectate(game_id),
            app.lines.look(ANN, f"played.{game_id}"),
            app.play.again(ANN, game_id),
        ):
            with refused(GameRefused.SECRET):
                await doing
    await app.play.act(ANN, Ref(daily_id), Take(ActionKind.RESIGN), confirmed=True)
    with refused(GameRefused.SECRET):
        await app.play.rewind(ANN, daily_id, 1)
    with refused(GameRefused.SECRET):
        await app.moderation.replay(BOB, ANN.id, stage.clock.today, FORTY_THIEVES)


async def test_only_what_exists_can_be_played_shared_or_watched(stage):
    app, today = stage.app, stage.clock.today
    await stage.set_daily(today - 1)
    game_id = await resigned(stage)
    for kind, doing in (
        (GameRefused.NO_GAME_YET, app.play.current(BOB)),
        (GameRefused.GAME_GONE, app.play.look(ANN, 5)),
        (GameRefused.CHANGED_SINCE_REVIEW, app.play.rewind(ANN, game_id, 2)),
        (Refused.HAS_NO_DAILY, app.dailies.open(ANN, FREECELL)),
        (Refused.DAY_TO_COME, app.dailies.open(ANN, None, today + 1)),
        (DailyRefused.NO_DAILY_THEN, app.dailies.open(ANN, JOSEPHINE, today - 1)),
        (DailyRefused.NOTHING_TO_SHARE, app.dailies.summary(ANN, game_id)),
        (DailyRefused.NOBODY_PLAYED, app.dailies.line(ANN, today - 1, FORTY_THIEVES, best=True)),
        (DailyRefused.NO_RANKED_DAILY, app.moderation.replay(ANN, ANN.id, today - 1, FORTY_THIEVES)),
        (ModerationRefused.NOT_A_MEMBER, app.moderation.replay(ANN, BOB.id, today - 1, FORTY_THIEVES)),
        (Refused.DAY_TO_COME, app.leaderboards.page(0, GUILD, Period.DAY, THIEVES, today + 1)),
        (LeaderboardRefused.NO_GLOBAL_RATINGS, app.leaderboards.page(0, GLOBAL, Period.RATING, ALL_GAMES, today)),
        (StatsRefused.YOU_HAVE_NOT_PLAYED, app.stats.of(BOB, BOB.id)),
        (StatsRefused.NO_STATS_HERE, app.stats.of(Actor(9, "dan", GUILD + 1), ANN.id)),
    ):
        with refused(kind):
            await doing


async def test_an_assist_with_nothing_to_do_says_so(stage):
    ref = Ref((await stage.app.casual.start(ANN, FREECELL, number=2)).view.row.id)
    for kind, wish in (
        (GameRefused.NOTHING_TO_SKIP, Assist.SKIP),
        (GameRefused.NOT_CERTAIN_YET, Assist.FINISH),
        (GameRefused.NOTHING_TO_UNDO, Take(ActionKind.UNDO)),
    ):
        assert (await stage.app.play.act(ANN, ref, wish)).interruption.message.kind is kind


async def test_a_game_of_any_mode_is_its_players_alone(stage):
    app, stranger = stage.app, Actor(9, "dan", GUILD, 200)
    challenge_id = (await app.challenges.issue(BOB, await resigned(stage, BOB))).row.id
    _, (racing, *_) = await running_race(stage)
    for kind, game_id in (
        (GameRefused.NOT_YOUR_GAME, racing),
        (GameRefused.NOT_YOUR_GAME, (await attempt(stage, ANN, 1)).view.row.id),
        (GameRefused.NOT_YOUR_GAME, (await app.challenges.take_up(ANN, challenge_id)).row.id),
        (CoopRefused.JOIN_FIRST, (await app.coops.open(ANN, None, Level.RANDOM, in_turns=False)).row.id),
    ):
        with refused(kind):
            await app.play.look(stranger, game_id)


@pytest.mark.parametrize("damage", ["DELETE FROM actions WHERE version = 1", "UPDATE games SET rules_version = 99"])
async def test_an_incomplete_or_newer_game_is_not_guessed_at(stage, damage):
    game_id = (await stage.deal_to(ANN, autoplay=False)).id
    await send(stage, ANN, "d, d")
    async with stage.db.write() as tx:
        await tx.execute(damage)
    stage.app.store.cache.discard(game_id)
    with refused(GameRefused.GAME_DAMAGED):
        await stage.app.play.look(ANN, game_id)
