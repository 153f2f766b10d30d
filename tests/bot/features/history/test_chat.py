"""/games."""

import json
import re

import pytest

from bot.clock import DAY
from solitaire.games import KLONDIKE
from solitaire.records import parse_record
from tests.bot.chat.steps import attempt_daily, resign
from tests.bot.harness import actor_of, forge, labels


async def choose(user, shown, start):
    """The first option that starts this way."""
    menu, label = next(
        (menu, label) for menu in shown.message.selects for label in menu.options.values() if label.startswith(start)
    )
    return await user.select(shown, label, custom_id=menu.custom_id)


async def test_a_game_is_found_by_its_number_and_saved_as_a_record(world, ann):
    assert "No games yet" in (await ann.slash("games")).text
    await ann.slash("play", game="forty-thieves", deal=617)
    world.clock.advance(130)
    await ann.slash("move", moves="d x3")
    await resign(ann)
    for number in range(10):
        world.clock.advance(1)
        await world.app.casual.start(actor_of(ann), KLONDIKE, number=number)
    first = await ann.click(await ann.slash("stats"), "My games")
    assert "11 games · page 1 of 2" in first.text and "#617" not in first.text
    last = await ann.click(first, "Older")
    assert re.search(r"#617\*\*\n-# Wed 10 Mar 2027 · Lost · \d+/104 home · 2\xa0min", last.text)
    page = await choose(ann, last, "11. ")
    (file,) = (await ann.click(page, "Save record")).message.attachments
    assert len(parse_record(written := json.loads(file.data)).moves) >= 3 and written["number"] == 617
    back = await ann.click(page, "My games")
    assert "page 2 of 2" in back.text
    assert "1 game\n" in (await choose(ann, back, "Lost")).text
    assert "No game fits" in (await ann.slash("games", game="klondike", mode="casual", result="won")).text
    assert (
        "played this deal before, on Wed 10 Mar 2027: "
        in (await ann.slash("play", game="forty-thieves", deal=617)).text
    )
    assert "played this deal" not in (await ann.slash("play", game="forty-thieves", deal=618)).text


@pytest.mark.usefixtures("todays_deal", "solver")
async def test_a_friends_daily_is_stepped_through_from_where_we_parted(world, ann):
    bob = world.discord.user("b*o*b")
    await attempt_daily(bob, 6, resign=True)
    await attempt_daily(ann, 2)
    await ann.slash("move", moves="d")
    today = await choose(ann, await ann.slash("games"), "1. ")
    assert today.text.count("10 Mar") == 1
    assert "once this daily or race has closed" in today.text and labels(today) == ["Board", "My games"]
    world.clock.advance(DAY)
    stats = await ann.slash("stats", member=bob)
    assert "Head to head: you won 0, lost 1 and tied 0" in stats.text
    locked = await choose(ann, await ann.click(stats, "Their games"), "1. ")
    assert "End it first" in locked.text and "Step through" not in labels(locked)
    visit = await ann.click(locked, "Give it up")
    assert "Your lines part at move 3" in visit.text and "practice" not in visit.text
    parted = await ann.click(visit, "Where we parted")
    assert r"b\*o\*b" in parted.text and "Move 2 of 6" in parted.text
    assert re.search(
        r"You played a draw.*, which left a chance of \d+%. They played .*, which left a chance", parted.text
    )
    deal = await ann.click(await ann.click(parted, "Their game"), "This deal")
    assert r"🥇 **b\*o\*b** · Lost · 6/104 home" in deal.text
    assert "accuracy" in (await ann.click(deal, "Review")).text
    await bob.slash("settings", lines="hidden")
    assert "keep their moves to themselves" in (await choose(ann, deal, "b*o*b")).text


async def test_forged_buttons_show_nothing_of_a_casual_game(world, ann, bob):
    await world.board_of(ann)
    await world.board_of(bob, autoplay=False)
    await bob.slash("move", moves="1f")
    await resign(bob)
    theirs, shown = (await world.game_of(bob)).id, await ann.slash("games", member=bob)
    assert "No games yet" in shown.text
    for custom_id, answer in {
        f"1:deal:{theirs}": "somebody else's game",
        f"1:record:{theirs}": "somebody else's game",
        f"1:give-up:{theirs}:0": "somebody else's game",
        f"1:visit:{theirs}:0": "is private",
        f"1:line:member.{theirs}.0.0:0": "is private",
        f"1:animate:member.{theirs}.{theirs}.1": "is private",
        f"1:history:{bob.id}.all.casual.all.0": "No game fits",
    }.items():
        assert answer in (await forge(ann, await ann.slash("games"), custom_id)).text, custom_id
    unknown = (await forge(ann, await ann.slash("games"), "1:no-such-verb")).text
    for bookmark in ("0.all.puzzle.all.0", "0.chess.all.all.0", "0.all.all.all.-1", "0.all", "x"):
        assert (await forge(ann, await ann.slash("games"), f"1:history:{bookmark}")).text == unknown
