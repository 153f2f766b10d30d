"""Today's three: their tries, their ranking, and everything that covers a daily."""

import csv
import io
import json

import pytest

from bot.clock import DAY
from bot.core.contests import PUZZLES
from bot.core.points import points, rank_score, solved_and_tries
from bot.features.daily.deals import level_of
from bot.features.daily.service import DailyRefused
from bot.features.puzzles.choosing import presses
from bot.features.puzzles.service import PuzzleRefused
from bot.features.puzzles.three import ThreeRefused
from bot.features.puzzles.words import grid
from bot.game.refusals import TaskRefused
from bot.game.requests import Ref
from bot.game.task import Stage
from bot.game.view import Allowed
from data import puzzle_bank
from data.tables import made_puzzles, puzzles, servers
from data.tables.moderation import Exclusion, Void
from data.tables.standings import ALL_GAMES, Period
from solitaire.game import ActionKind
from solitaire.rules import Level
from tests.bot.puzzling import answer, set_three
from tests.bot.steps import ANN, BOB, CAT, GUILD, open_season, podiums, refused, rows, send


@pytest.fixture
async def three(stage):
    return await set_three(stage)


async def play_three(stage, actor, three, misses):
    for puzzle, missed in zip(three, misses, strict=False):
        await stage.app.three.open(actor)
        view = (await send(stage, actor, answer(puzzle, missed))).view
    return view


async def ranking(stage, period=Period.DAY, slug=PUZZLES.slug):
    page = await stage.app.leaderboards.page(0, GUILD, period, slug, stage.clock.today)
    by_puzzles = period is Period.DAY and slug
    return [(row.place, row.name, solved_and_tries(row.score) if by_puzzles else row.score) for row in page.rows]


def test_every_result_ranks_by_puzzles_and_then_tries():
    results = [(solved, tries) for solved in range(4) for tries in range(3 * solved, solved - 1, -1)]
    scores = [rank_score(PUZZLES.slug, solved, tries + 3 * (3 - solved)) for solved, tries in results]
    assert scores == sorted(set(scores)) and list(map(solved_and_tries, scores)) == results
    assert points(PUZZLES.slug, 3, 3) == 30


def test_the_deal_is_easy_to_wednesday_normal_to_saturday_and_hard_on_sunday(clock):
    assert [level_of(clock.today - 2 + day) for day in range(7)] == [Level.EASY] * 3 + [Level.NORMAL] * 3 + [Level.HARD]


async def test_they_rank_by_puzzles_then_tries_and_never_by_time(stage, three):
    await play_three(stage, CAT, three, (0, 0, 3))
    await play_three(stage, BOB, three, (2, 2, 2))
    stage.clock.advance(6 * 3600)
    ended = await play_three(stage, ANN, three, (0, 0))
    assert await ranking(stage) == [(1, "bob", (3, 9)), (2, "ann", (2, 2)), (2, "cat", (2, 2))]
    assert await ranking(stage, Period.WEEK) == [(1, "bob", 24), (2, "ann", 20), (2, "cat", 20)]
    assert grid(ended.terms.context.three) == ["🟩⬜⬜", "🟩⬜⬜", "⬜⬜⬜"]
    assert grid((await stage.app.three.shared(CAT, stage.clock.today)).three)[2] == "🟨🟨🟥"
    with refused(ThreeRefused.THREE_NOT_FINISHED):
        await stage.app.three.shared(ANN, stage.clock.today)


async def test_an_undo_and_a_hint_each_spend_a_try_and_the_last_cannot_be_spent(stage, three):
    game_id, first = (await stage.app.three.open(ANN)).row.id, three[0].solution[0]
    assert (await send(stage, ANN, f"{first}, undo")).view.task.try_number == 2
    assert (await stage.app.hints.help(ANN, Ref(game_id), ActionKind.HINT)).view.task.try_number == 3
    stage.app.store.cache.discard(game_id)
    for text in (f"{first}, undo", "restart"):
        outcome = await send(stage, ANN, text)
        assert outcome.interruption.message.kind is TaskRefused.LAST_TRY and outcome.view.moves == 1
    assert not (await stage.app.hints.help(ANN, Ref(game_id), ActionKind.HINT)).played
    assert not outcome.view.allowed & {Allowed.UNDO, Allowed.HINT, Allowed.RESTART}
    await send(stage, ANN, ", ".join(map(str, three[0].solution[1:])))
    assert await ranking(stage) == [(1, "ann", (1, 3))]


async def test_a_doubled_press_of_hint_spends_one_try(stage, three):
    ref = Ref((await stage.app.three.open(ANN)).row.id, 0)
    await stage.app.hints.help(ANN, ref, ActionKind.HINT)
    again = await stage.app.hints.help(ANN, ref, ActionKind.HINT)
    assert again.stale and again.view.task.try_number == 2


async def test_a_move_keeps_up_both_streaks_and_opening_does_not(stage, three):
    await play_three(stage, ANN, three, (3,))
    stage.clock.advance(DAY)
    tomorrow = await set_three(stage)
    await stage.app.three.open(ANN)
    assert await servers.days_played(stage.db, GUILD) == {stage.clock.today - 1}
    await send(stage, ANN, str(tomorrow[0].solution[0]))
    assert await ranking(stage, Period.STREAK, ALL_GAMES) == [(1, "ann", 2)]
    assert len(await servers.days_played(stage.db, GUILD)) == 2
    assert (await stage.app.stats.of(ANN, ANN.id)).streak == 2


async def test_nothing_names_or_solves_one_before_the_player_has_finished_it(stage, three):
    view = await stage.app.three.open(ANN)
    assert three[0].id not in repr(view) and view.terms.context.afterwards is None
    await send(stage, ANN, answer(three[0], 2).rpartition("restart")[0])
    with refused(PuzzleRefused.NOT_FINISHED):
        await stage.app.lines.look(ANN, f"puzzle.{view.row.id}")
    for ask in (stage.app.puzzles.invitation, lambda puzzle_id: stage.app.puzzles.by_id(BOB, puzzle_id)):
        with refused(PuzzleRefused.NO_SUCH_PUZZLE):
            await ask(three[0].id)
    assert three[0].id not in {each.id for each in await stage.app.puzzle_stock.entries()}
    ((_, content),) = await stage.app.exports.of_player(ANN.id)
    assert json.loads(content)["games"][0].keys().isdisjoint({"deal", "moves", "log"})

    await send(stage, ANN, f"restart, {answer(three[0])}")
    assert (await stage.app.lines.look(ANN, f"puzzle.{view.row.id}")).last == len(three[0].solution)
    played_on = await stage.app.puzzles.play_on(ANN, view.row.id)
    assert not played_on.allowed & {Allowed.SHOW_TO_OTHERS, Allowed.REVIEW}
    stage.clock.advance(DAY)
    assert (await stage.app.puzzles.by_id(BOB, three[0].id)).terms.context.rated


async def test_deleting_ones_data_buys_no_second_go(stage, three):
    await play_three(stage, ANN, three, (3,))
    rating = await puzzles.find_rating(stage.db, three[0].id)
    await stage.app.privacy.erase(ANN)
    ended = await play_three(stage, ANN, three, (0, 0, 0))
    assert ended.task.stage is Stage.SOLVED and not ended.terms.context.rated
    assert await ranking(stage) == [] and await puzzles.find_rating(stage.db, three[0].id) == rating
    with refused(ThreeRefused.THREE_NOT_RANKED):
        await stage.app.three.shared(ANN, stage.clock.today)


async def test_one_that_is_finished_after_midnight_is_practice(stage, three):
    await stage.app.three.open(ANN)
    await send(stage, ANN, str(three[0].solution[0]))
    stage.clock.advance(DAY)
    view = (await send(stage, ANN, ", ".join(map(str, three[0].solution[1:])))).view
    assert view.task.stage is Stage.SOLVED and not view.terms.context.rated
    stage.clock.advance(-DAY)
    assert await ranking(stage) == [(None, "ann", (0, 0))]


async def test_voids_exclusions_and_the_export_cover_them(stage, three):
    for actor, misses in ((ANN, (0, 0, 0)), (BOB, (0, 1, 3)), (CAT, (3, 3, 3))):
        await play_three(stage, actor, three, misses)
    void = Void(ANN.id, GUILD, stage.clock.today, PUZZLES.slug)
    await stage.app.moderation.void(9, void, "", lift=False)
    await stage.app.moderation.exclude(9, Exclusion(CAT.id, GUILD), "", lift=False)
    assert await ranking(stage) == [(1, "bob", (2, 3))]
    with refused(DailyRefused.VOID_HERE):
        await stage.app.three.shared(ANN, stage.clock.today)
    sheet = csv.DictReader(io.StringIO((await stage.app.exports.of_server(9, GUILD)).csv.content.decode("utf-8-sig")))
    assert [[line[key] for key in ("game", "name", "cards home", "moves", "points", "status")] for line in sheet] == [
        ["Puzzles", "ann", "3", "3", "30", "struck"],
        ["Puzzles", "bob", "2", "3", "19", "final"],
        ["Puzzles", "cat", "0", "0", "0", "struck"],
    ]
    await stage.app.moderation.void(9, void, "", lift=True)
    assert (await ranking(stage))[0] == (1, "ann", (3, 3))


async def test_a_season_can_be_played_on_them(stage, three):
    season = await open_season(stage, days=1, slug=PUZZLES.slug)
    await play_three(stage, ANN, three, (0, 1, 0))
    await play_three(stage, BOB, three, (0, 0, 0))
    assert await rows(stage, season) == [(1, "bob", 75.0), (2, "ann", 25.0)]
    stage.clock.advance(DAY)
    await stage.app.privacy.erase(BOB)
    assert await podiums(stage) == [[(2, "ann")]]


async def test_a_reminder_is_not_sent_to_somebody_who_has_played_one(stage, three):
    sent = []

    async def note(message):
        sent.append(message.player_id)

    for actor in (ANN, BOB):
        await stage.app.reminders.start(actor, 12)
    await play_three(stage, ANN, three, (0,))
    await stage.app.reminders.send_due(note)
    assert sent == [BOB.id]


@pytest.mark.long
async def test_each_day_has_three_fresh_ones_that_take_30_presses_at_most(solver, stage):
    assert await stage.app.daily_threes.prepare() and await stage.app.daily_threes.prepare()
    days = [[await made_puzzles.of_day(stage.db, stage.clock.today + day, slot) for slot in range(3)] for day in (0, 1)]
    for made in days:
        assert [len(each.solution) for each in made] in ([4, 6, length] for length in (8, 9, 10))
        assert 1 + sum(map(presses, made)) + 2 <= 30
    assert len({each.deal for made in days for each in made}) == 6
    assert not any(puzzle_bank.find(each.id) for made in days for each in made)
    assert (await play_three(stage, ANN, days[0], (0, 0, 0))).terms.context.three.solved == 3
