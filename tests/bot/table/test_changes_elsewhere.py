"""What changes on a page, or in the chat, without a press there."""

from bot.clock import DAY
from tests.bot.table.steps import update


async def test_at_midnight_a_daily_shows_its_result(world, ann):
    await world.set_daily()
    client = await world.client_of(ann)
    await client.ask("daily", slug="forty-thieves")
    await client.play("draw")
    await world.app.table.pages.poll()
    await world.discord.until(lambda: not any(page.in_hand for page in world.app.table.pages))
    assert client.game["context"]["until"]
    world.clock.advance(DAY)
    await world.app.table.pages.poll()
    await update(client, lambda game: game["context"]["until"] is None)
    assert "Ranked result" in client.game["context"]["result"]


async def end_at_the_table(world, user):
    client = await world.client_of(user)
    await client.play("draw")
    await client.play("resign", confirmed=True)
    await world.discord.until(lambda: world.app.client.interactions.late_edits.is_idle)


async def test_a_private_board_shows_an_ending_at_the_table(world, ann):
    board = await ann.slash("play", game="forty-thieves", level="random")
    await ann.click(board, "Table")
    await end_at_the_table(world, ann)
    await world.sees(board, "Game over")


async def test_a_board_that_has_turned_into_something_else_is_left_alone(world, ann):
    board = await ann.slash("play", game="forty-thieves", level="random")
    games = await ann.click(await ann.click(board, "More"), "Games")
    await end_at_the_table(world, ann)
    assert world.latest(board).text == games.text
