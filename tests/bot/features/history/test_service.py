"""Lists of games, and what may be seen of another member's."""

import json
from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR
from bot.core.actor import Actor
from bot.features.history.refusals import HistoryRefused
from bot.features.history.service import Query
from bot.game.lines import line_name
from bot.game.refusals import GameRefused
from bot.game.requests import Ref, Take
from data.tables import games
from data.tables.contests import Record
from data.tables.games import ModeName
from data.tables.history import Filter, Result
from data.tables.moderation import Exclusion, Void
from solitaire.cards import UNSEEN
from solitaire.engine import play
from solitaire.game import ActionKind
from solitaire.games import FORTY_THIEVES, KLONDIKE
from solitaire.records import parse_record
from tests.bot.harness import EASY_LINE, typed
from tests.bot.puzzling import answer, set_three
from tests.bot.steps import ANN, BOB, CAT, GUILD, THIEVES, attempt, coop, refused, resigned, running_race, send


async def resign(stage, actor):
    ref = await stage.app.play.current(actor)
    await stage.app.play.act(actor, ref, Take(ActionKind.RESIGN), confirmed=True)
    return ref.game_id


async def daily(stage, actor, moves):
    await attempt(stage, actor, moves)
    return await resign(stage, actor)


async def closed_daily(stage):
    """Ann's game, and Bob's better one."""
    ids = await daily(stage, ANN, 3), await daily(stage, BOB, 5)
    stage.clock.advance(DAY)
    return ids


async def listed(stage, reader, member=None, **wanted):
    found = await stage.app.history.list_games(reader, Query(member and member.id, Filter(**wanted)))
    assert found.total == len(found.entries)
    return [each.label.row.id for each in found.entries]


async def results(stage, reader, game_id):
    page = await stage.app.history.deals.page(reader, game_id)
    return [(place, each.owner.name, each.label.row.home) for place, each in page.results]


def look(stage, reader, game_id):
    return stage.app.lines.look(reader, line_name("member", game_id, 0, False), 0, 500)


async def take_up(stage, actor, challenge, moves):
    await stage.app.core.players.change(actor, {"autoplay": False})
    view = await stage.app.challenges.take_up(actor, challenge.row.id)
    await send(stage, actor, typed(EASY_LINE[:moves]))
    return view.row.id


async def test_every_game_is_on_one_page_and_each_filter_finds_its_own(stage):
    ids = []
    for _ in range(21):
        stage.clock.advance(1)
        ids.append((await stage.deal_to(BOB, autoplay=False)).id)
    await send(stage, BOB, typed(EASY_LINE))
    await stage.app.play.act(BOB, Ref(ids[0]), Take(ActionKind.RESIGN), confirmed=True)
    stage.clock.advance(1)
    shared = await coop(stage, BOB, rules=KLONDIKE)
    pages = [await stage.app.history.list_games(BOB, Query(page=number)) for number in (0, 1, 99)]
    assert [each.label.row.id for page in pages for each in page.entries] == [shared, *ids[::-1]]
    assert await listed(stage, BOB, result=Result.WON) == ids[-1:]
    assert await listed(stage, BOB, result=Result.LOST, mode=ModeName.CASUAL, slug=THIEVES) == ids[:1]
    assert await listed(stage, BOB, slug="klondike", result=Result.UNFINISHED) == [shared]
    assert await listed(stage, BOB, mode=ModeName.COOP) == await listed(stage, ANN) == [shared]
    assert pages[0].entries[0].label.row.number is None


async def test_time_played_leaves_out_the_breaks(stage):
    await stage.deal_to(ANN, autoplay=False)
    for pause in (20, 100, 3 * DAY, 30):
        stage.clock.advance(pause)
        await send(stage, ANN, "d, d")
    assert (await stage.app.history.list_games(ANN, Query())).entries[0].seconds == 150


async def test_a_record_replays_and_waits_until_it_gives_nothing_away(stage):
    history, game_id = stage.app.history, await daily(stage, ANN, 3)
    async with stage.db.write() as tx:
        await tx.execute("UPDATE games SET accuracy = 0.5, number = 7")
    page = await history.deals.page(ANN, game_id)
    assert not (page.can_save or page.can_review or page.game.label.row.accuracy)
    with refused(GameRefused.SECRET):
        await history.record(ANN, game_id)
    stage.clock.advance(DAY)
    written = json.loads((await history.record(ANN, game_id))[1])
    record = parse_record(written)
    assert play(record.deal.start(record.rules), record.moves).home == 3 and "number" not in written
    assert (await history.deals.page(ANN, game_id)).game.label.row.accuracy == 0.5
    with refused(GameRefused.NOT_YOUR_GAME):
        await history.record(BOB, game_id)
    with refused(HistoryRefused.NO_RECORD_YET):
        await history.record(ANN, (await stage.deal_to(ANN)).id)


async def test_casual_games_stay_private_even_on_the_same_cards(stage):
    mine, theirs = await resigned(stage, ANN), await resigned(stage, BOB)
    assert not await listed(stage, ANN, BOB) and not await results(stage, ANN, mine)
    with refused(HistoryRefused.GAME_NOT_SHOWN):
        await look(stage, ANN, theirs)
    with refused(GameRefused.NOT_YOUR_GAME):
        await stage.app.history.deals.page(ANN, theirs)


async def test_a_daily_shows_once_it_has_closed_and_only_as_far_as_it_counted(stage):
    mine = await daily(stage, ANN, 3)
    theirs = (await attempt(stage, BOB, typed(EASY_LINE[:5]) + ", d")).view.row.id
    assert not await listed(stage, ANN, BOB) and not await results(stage, ANN, mine)
    assert not await stage.app.history.head_to_head(ANN, BOB.id)
    with refused(HistoryRefused.GAME_NOT_SHOWN):
        await look(stage, ANN, theirs)
    stage.clock.advance(DAY)
    await send(stage, BOB, typed(EASY_LINE[5:9]))
    await resign(stage, BOB)
    practice = (await stage.app.dailies.open(BOB, FORTY_THIEVES, stage.clock.today - 1)).row.id
    await send(stage, BOB, "1f")
    assert await listed(stage, ANN, BOB) == await listed(stage, ANN, BOB, result=Result.LOST) == [theirs]
    assert await results(stage, ANN, mine) == [(1, "bob", 5), (2, "ann", 3)]
    line = await look(stage, ANN, theirs)
    assert line.last == 6 and all(set(each.position.stock) == {UNSEEN} for each in line.positions)
    assert [mark.moves for mark in line.marks] == [3]
    with refused(HistoryRefused.GAME_NOT_SHOWN):
        await look(stage, ANN, practice)


@pytest.mark.parametrize("fate", ["voided", "excluded", "being deleted", "elsewhere", "in a DM", "came later"])
async def test_only_a_fellow_member_in_good_standing_shows(stage, fate):
    (mine, theirs), reader = await closed_daily(stage), ANN
    if fate == "voided":
        await stage.app.moderation.void(CAT.id, Void(BOB.id, GUILD, stage.clock.today - 1, THIEVES), "", lift=False)
    elif fate == "excluded":
        await stage.app.moderation.exclude(CAT.id, Exclusion(BOB.id, GUILD), "", lift=False)
    elif fate == "being deleted":
        async with stage.db.write() as tx:
            await tx.execute("UPDATE players SET erasing = 1 WHERE id = ?", BOB.id)
    else:
        await stage.arrive(reader := Actor(ANN.id, "ann", None if fate == "in a DM" else GUILD + 1))
        if fate == "came later":
            await stage.arrive(replace(BOB, guild_id=GUILD + 1))
    assert not await results(stage, reader, mine) and not await stage.app.history.head_to_head(reader, BOB.id)
    with refused(HistoryRefused.GAME_NOT_SHOWN):
        await look(stage, reader, theirs)
    if fate in ("voided", "came later"):
        assert not await listed(stage, reader, BOB)
    else:
        with refused(HistoryRefused.NOT_A_FELLOW_MEMBER):
            await listed(stage, reader, BOB)


async def test_a_line_is_kept_from_anybody_whose_game_it_would_spoil(stage):
    mine, theirs = await closed_daily(stage)
    await stage.arrive(CAT)
    with refused(HistoryRefused.DEAL_NOT_PLAYED):
        await look(stage, CAT, theirs)
    await stage.app.play.again(ANN, mine)
    assert not await results(stage, ANN, mine)
    with refused(HistoryRefused.DEAL_STILL_OPEN):
        await look(stage, ANN, theirs)
    await resign(stage, ANN)
    sent = await resigned(stage, BOB)
    await stage.app.challenges.issue(BOB, sent)
    with refused(HistoryRefused.CHALLENGE_WAITING):
        await look(stage, ANN, theirs)
    stage.clock.advance(8 * DAY)
    assert await look(stage, ANN, theirs)
    challenge = await stage.app.challenges.issue(BOB, sent, ANN.id)
    stage.clock.advance(8 * DAY)
    assert not await results(stage, ANN, mine)
    with refused(HistoryRefused.CHALLENGE_WAITING):
        await look(stage, ANN, theirs)
    await take_up(stage, ANN, challenge, 2)
    await resign(stage, ANN)
    assert await look(stage, ANN, theirs)
    await daily(stage, CAT, 1)  # the same cards are today's daily too
    with refused(HistoryRefused.DEAL_STILL_ON):
        await look(stage, ANN, theirs)


async def test_a_race_shows_at_its_end_and_its_lines_once_my_own_game_is_given_up(stage):
    history = stage.app.history
    _, (mine, theirs, _) = await running_race(stage)
    for actor, moves in ((ANN, 2), (BOB, 4)):
        await stage.app.core.players.change(actor, {"autoplay": False})
        await send(stage, actor, typed(EASY_LINE[:moves]))
    await resign(stage, BOB)
    assert not await listed(stage, ANN, BOB) and not await results(stage, ANN, mine)
    with refused(HistoryRefused.NOT_LEFT_OVER):
        await history.deals.give_up(ANN, mine)
    stage.clock.advance(HOUR)
    await stage.keep_deadlines()
    assert await results(stage, ANN, mine) == [(1, "bob", 4), (2, "ann", 2)]
    with refused(HistoryRefused.DEAL_STILL_OPEN):
        await look(stage, ANN, theirs)
    await history.deals.give_up(ANN, mine)
    assert (await look(stage, ANN, theirs)).last == 4
    assert await history.head_to_head(BOB, ANN.id) == {ModeName.RACE: Record(wins=1)}
    for actor in (outsider := Actor(9, "dan", GUILD + 1), replace(BOB, guild_id=GUILD + 1)):
        await stage.arrive(actor)
    assert not await listed(stage, outsider, BOB)


async def test_a_challenge_shows_to_those_who_have_finished_it_and_never_its_number(stage):
    history, sent = stage.app.history, await resigned(stage, ANN)
    async with stage.db.write() as tx:
        await tx.execute("UPDATE games SET number = 617")
    challenge = await stage.app.challenges.issue(ANN, sent)
    bobs = await take_up(stage, BOB, challenge, 4)
    assert not await listed(stage, ANN, BOB) and not await listed(stage, BOB, ANN)
    await resign(stage, BOB)
    cats = await resigned(stage, CAT)
    assert (
        not await listed(stage, CAT, BOB) and not await listed(stage, CAT, ANN) and not await results(stage, CAT, cats)
    )
    assert (await listed(stage, ANN, BOB), await listed(stage, BOB, ANN)) == ([bobs], [sent])
    assert await results(stage, ANN, sent) == await results(stage, BOB, bobs) == [(1, "bob", 4), (2, "ann", 1)]
    visit = await history.deals.visit(BOB, sent)
    assert visit.game.label.row.number is visit.mine.label.row.number is None
    assert "number" not in json.loads((await history.record(BOB, bobs))[1])
    assert await history.head_to_head(BOB, ANN.id) == {ModeName.CHALLENGE: Record(wins=1)}
    assert await history.head_to_head(ANN, BOB.id) == {ModeName.CHALLENGE: Record(losses=1)}
    await stage.app.privacy.erase(ANN)
    assert not await results(stage, BOB, bobs)


async def test_hidden_lines_leave_the_result_and_the_best_line_passes_to_the_next(stage):
    mine, theirs = await closed_daily(stage)
    await stage.app.core.players.change(BOB, {"hide_lines": True})
    assert await results(stage, ANN, mine) == [(1, "bob", 5), (2, "ann", 3)]
    assert (await stage.app.history.deals.visit(ANN, theirs)).game.seconds is None
    with refused(HistoryRefused.LINES_HIDDEN):
        await look(stage, ANN, theirs)
    best = line_name("daily", FORTY_THIEVES, stage.clock.today - 1, True)
    assert (await stage.app.lines.look(CAT, best)).last == 3


async def test_head_to_head_goes_by_cards_home_and_then_by_the_moves_of_a_win(stage):
    detour = f"{typed(EASY_LINE[:4])}, 2>1, 1>f, {typed(EASY_LINE[5:])}"
    for mine, theirs in ((3, 5), (4, "1f 1f 1f 1f d"), (168, detour), (7, 6)):
        await attempt(stage, ANN, mine)
        await attempt(stage, BOB, theirs)
        stage.clock.advance(DAY)
    await attempt(stage, BOB, 9)
    stage.clock.advance(DAY)
    assert await stage.app.history.head_to_head(ANN, BOB.id) == {ModeName.DAILY: Record(2, 1, 1)}
    assert len(await listed(stage, ANN, BOB, result=Result.WON, slug=THIEVES)) == 1


async def test_the_days_puzzles_are_no_game(stage):
    puzzle, *_ = await set_three(stage)
    for actor in (ANN, BOB):
        await stage.app.three.open(actor)
        game_id = (await send(stage, actor, answer(puzzle))).view.row.id
    stage.clock.advance(DAY)
    assert not (await listed(stage, BOB) or await listed(stage, ANN, BOB))
    assert not await stage.app.history.head_to_head(ANN, BOB.id)
    with refused(HistoryRefused.GAME_NOT_SHOWN):
        await stage.app.history.record(BOB, game_id)


async def test_giving_up_a_closed_daily_does_not_make_it_practice_but_playing_on_does(stage):
    given_up, played_on = [(await attempt(stage, actor, 3)).view.row.id for actor in (ANN, BOB)]
    stage.clock.advance(DAY)
    await send(stage, BOB, "d")
    for actor, game_id in ((ANN, given_up), (BOB, played_on)):
        await stage.app.history.deals.give_up(actor, game_id)
    assert [(await games.find(stage.db, each)).practice for each in (given_up, played_on)] == [0, 1]
    assert (await stage.app.history.deals.visit(BOB, given_up)).game.seconds is not None
