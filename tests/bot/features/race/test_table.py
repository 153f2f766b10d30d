"""A race at the table."""

import pytest

from tests.bot.harness import actor_of, button, labels
from tests.bot.table.steps import start_race
from tools.table.client import Client


async def test_any_answer_about_a_races_board_is_seeing_it(world, ann, bob):
    await world.stock_race()
    lobby = await ann.slash("race", game="forty-thieves", level="easy")
    await bob.click(lobby, "Join")
    await bob.slash("play")
    await ann.click(lobby, "Start")
    page = await Client.enter(world.http, await world.link_for(bob))
    opened = "SELECT opened, game_id FROM racers WHERE player_id = ?"
    await world.app.core.players.change(actor_of(bob), {"four_colour": True})
    await world.app.races.unplayed(actor_of(bob))
    await page.ask("games")
    await world.app.exports.of_player(bob.id)
    ((before, game_id),) = await world.db.fetch(opened, bob.id)
    await page.ask("why", game=str(game_id), source="1", size=1, target="2")
    assert (before, (await world.db.fetch(opened, bob.id))[0][0]) == (0, 1)


async def test_a_chat_only_race_cannot_be_played_at_the_table_and_nor_can_its_rematch(world, ann, bob, clock):
    lobby = await start_race(world, ann, bob, chat_only=True)
    assert "chat only" in world.latest(lobby).text and "Table" not in labels(world.latest(lobby))
    assert "Table" not in labels(await ann.click(lobby, "Play"))
    client = await world.client_of(ann)
    assert '"race":null' in client.frames[0]  # so no page is invited to it
    assert "chat only" in client.game["barred"] and "chat only" in (await client.play("draw"))["message"]
    clock.advance(601)
    await world.keep_deadlines()
    assert '"race":null' in (await world.client_of(bob)).frames[0]
    assert (await client.play("draw"))["played"]  # as practice
    assert "(table)" not in (await world.sees(lobby, "is over")).text
    assert "chat only" in (await ann.click(lobby, "Rematch")).text


@pytest.mark.parametrize("way", ["none", "hello", "stale move", "hint"])
async def test_a_racer_whose_page_is_sent_the_board_counts_as_having_played(world, ann, bob, way):
    await bob.slash("play")
    client = await world.client_of(bob)
    lobby = await start_race(world, ann, bob)
    while not (race := (await client.receive()).get("race")):
        pass
    if way == "hello":
        client = await Client.connect(world.http, await world.link_for(bob), client.token)
        await client.hello(game=race["id"])
    elif way == "stale move":
        await client.play("draw", game=race["id"], version=5)
    elif way == "hint":
        await client.ask("help", game=race["id"], version=0, action="hint")
    assert (client.game["id"] == race["id"]) is (way != "none")
    await ann.click(lobby, "Play")
    await ann.slash("move", moves="1f, d x64")
    podium = await world.sees(lobby, "**ann** wins")
    assert ("bob · did not play" in podium.text) is (way == "none")


async def test_a_racer_with_no_place_is_told_so_in_a_sentence(world, ann, bob, tab):
    await start_race(world, ann, bob)
    await tab.visit(await world.link_for(ann))
    await (await world.client_of(ann)).play("resign", confirmed=True)
    await tab.see("cards went home. You took no place in this race.")


async def test_a_race_between_a_page_and_the_chat(world, ann, bob, tab, clock):
    await world.seat(tab, ann)
    lobby = await start_race(world, ann, bob)
    await tab.see("Race: Forty Thieves has started")
    await tab.press("Play")
    await tab.until("return /^(10:00|9:5.)$/.test(document.querySelector('[role=timer]')?.innerText)")
    await bob.click(lobby, "Play")
    await bob.slash("move", moves="1f")
    home = (await world.game_of(bob)).home
    await tab.until("return document.querySelector('.racer:not(.you)').textContent == arguments[0]", f"bob{home}")
    await tab.tap("stock")
    scoreboard = await world.sees(lobby, "ann *(table)*")
    assert "bob *(table)*" not in scoreboard.text and button(await ann.click(lobby, "Table"), "Open the table").url
    await tab.press("Hint")
    await tab.see("A race has no hints")
    await bob.slash("move", moves="d, wf, " * 64)
    await tab.see("Over")
    assert "ann *(table)*" in (await world.sees(lobby, "**bob** wins")).text and "no place" in await tab.text()


async def test_when_the_time_ends_the_table_shows_the_winner_and_the_rating(world, ann, bob, tab, clock):
    lobby = await start_race(world, ann, bob)
    await tab.visit(await world.link_for(ann))
    await bob.click(lobby, "Play")
    await bob.slash("move", moves="1f")
    clock.advance(601)
    await world.keep_deadlines()
    await tab.see("bob wins!")
    assert "You took no place in this race. Rating -" in await tab.text() and "rating +" in await tab.text()
