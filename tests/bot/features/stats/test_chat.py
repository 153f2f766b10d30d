"""/stats and badges."""

import pytest

from bot.clock import DAY, MINUTE
from data.tables import badges
from data.tables.games import Dealt, write_deal
from tests.bot.chat.steps import attempt_daily, challenge_of, open_coop, play_daily
from tests.bot.harness import EASY, EASY_LINE, actor_of, typed
from tests.bot.puzzling import a_puzzle, answer


async def test_stats_count_decided_games_by_level_with_streaks_and_bests(world, ann):
    async def win(detour=""):
        world.clock.advance(MINUTE)
        await world.board_of(ann, autoplay=False)
        return (
            await ann.slash("move", moves=f"{typed(EASY_LINE[:4])}, {detour}{typed(EASY_LINE[4 + bool(detour) :])}")
        ).text

    assert "first win" in await win("2>1, 1>f, ")
    assert "A new best at Forty Thieves! It was 169 moves." in await win()
    assert "🏅" not in await win()
    world.clock.advance(MINUTE)
    await ann.slash("play", game="klondike", level="hard")
    await ann.click(await ann.slash("resign"), "Yes, resign")
    await win()
    await ann.click(await ann.slash("play", game="klondike"), "Draw")
    text = (await ann.slash("stats")).text
    assert "Hard 0% of 1 · Random 100% of 4" in text and "Winning streak: 1 (longest 3)" in text
    assert "Forty Thieves: 4 won of 4 · best 168 moves" in text and "Klondike: 0 won of 1 · best 0 home" in text


async def test_a_badge_is_announced_once_and_earlier_results_earn_it_too(world, ann):
    async def win(level, par):
        async with world.db.write() as tx:
            await tx.execute("UPDATE games SET deal_key = id")  # so that it is no repeat
            player = await world.app.core.players.get_or_default(actor_of(ann))
            await world.app.store.start(tx, player, Dealt("forty-thieves", level, write_deal(EASY), par=par))
        return (await ann.slash("move", moves=typed(EASY_LINE))).text

    await ann.slash("settings", autoplay="off")
    first = await win("easy", 168)
    assert "New badges: 🗝️\xa0Open Sesame (Win a game), 🧠\xa0All My Own Work (Win unaided)." in first
    assert "badge" not in await win("hard", None)
    assert "New badges: ⛳\xa0Under Par (Beat par, unaided), 💎\xa0Safecracker" in await win("hard", 169)

    for _ in range(7):
        await play_daily(world, ann, 2)
        world.clock.advance(DAY)
    assert "week_of_dailies" not in await badges.told(world.db, ann.id)
    stats = await ann.slash("stats")
    assert "Badges, 5 of 12" in stats.text and "🔥\xa0Regular" in stats.text
    assert "🔒 Champion: Win a season" in (await ann.click(stats, "My badges")).text
    assert "New badge: 🔥\xa0Regular" in (await ann.click(await ann.slash("resign"), "Yes, resign")).text


@pytest.mark.usefixtures("todays_deal")
async def test_stats_show_a_picture(world, ann, bob):
    assert "not played yet" in (await ann.slash("stats")).text
    await attempt_daily(ann, len(EASY_LINE))
    world.clock.advance(DAY)
    stats = await ann.slash("stats")
    assert (
        "1 game · 1 win · 1 unaided" in stats.text and "best 168 moves" in stats.text and "streak: 1 day" in stats.text
    )
    assert "1 won" in stats.message.attachments[0].alt
    assert "not played here" in (await bob.in_dm().slash("stats", member=ann)).text


async def test_stats_of_somebody_who_only_plays_puzzles_start_with_those(world, ann):
    await ann.slash("puzzle", id=a_puzzle().id)
    await ann.slash("move", moves=answer(a_puzzle()))
    stats = await ann.slash("stats")
    assert stats.text.splitlines()[1].startswith("Puzzle rating") and "win" not in stats.text.lower()
    assert not any("cards home" in each.alt for each in stats.message.attachments)


async def test_stats_challenges_and_coop_games_use_the_servers_nicknames(quick_edits, world, ann, bob):
    world.discord.guild.nicknames |= {ann.id: "Annie", bob.id: "Bobby"}
    assert "**Annie** to everybody" in (await challenge_of(world, ann)).text
    assert "### Annie" in (await bob.slash("stats", member=ann)).text
    assert "### ann" in (await ann.in_dm().slash("stats")).text
    shared = await open_coop(ann, bob)
    assert "Annie" in (await world.sees(shared, "Bobby")).text
