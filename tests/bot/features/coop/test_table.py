"""A co-op game at the table."""

from tests.bot.harness import button


async def test_a_copy_of_a_coop_game_does_not_show_its_number(world, ann):
    await ann.slash("coop")
    row, page = await world.game_of(ann), await world.client_of(ann)
    await page.play("draw")
    for move in (0, 1):
        assert (await page.ask("rewind", game=str(row.id), move=move))["game"]["id"] != str(row.id)
        assert (await world.game_of(ann)).number is None
    await page.ask("games")
    assert row.number and not any(f"#{row.number}" in frame for frame in page.frames)


async def test_a_co_op_game_in_turns_between_a_page_and_the_chat(world, ann, bob, tab):
    await ann.slash("settings", autoplay="off")
    board = await ann.slash("coop", game="forty-thieves", moving="in turns")
    assert "Join first" in (await bob.click(board, "Table")).text
    await bob.click(board, "Join")
    await tab.visit(button(await bob.click(board, "Table"), "Open the table").url, "ann to move")
    await tab.tap("stock")
    await tab.see("not your turn")
    await ann.click(board, "Draw")
    await tab.see("ann: drew")
    assert "Your turn" in await tab.text() and len(await tab.cards("w")) == 1
    await tab.tap("stock")
    await world.sees(board, "**bob**: drew")
    for label in ("More", "Resign", "Yes, resign"):
        await tab.press(label)
    await tab.see("1 of the 2 votes needed to resign")
    for label in ("More", "Leave", "Join"):
        await tab.press(label)
    await world.sees(board, "Playing: ann (host), bob")
    await ann.click(await ann.slash("resign"), "Yes, resign")
    await tab.see("bob: 1 turn, 0 home")


async def test_somebody_who_left_is_not_playing_once_the_game_is_over(world, ann, bob, tab):
    board = await ann.slash("coop", game="forty-thieves")
    await bob.click(board, "Join")
    page = await world.client_of(bob)
    await page.play("draw")
    await page.ask("leave", game=page.game["id"])
    await tab.visit(await world.link_for(ann))
    await ann.click(await ann.slash("resign"), "Yes, resign")
    await tab.see("bob: 1 turn")
    assert await tab.run("return document.querySelector('#strip p').textContent") == "Playing: ann"
