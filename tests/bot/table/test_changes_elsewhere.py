"""What changes on a page, or in the chat, without a press there."""

from bot.clock import DAY
from tests.bot.table.steps import update


async def test_at_midnight_a_daily_shows_its_result(world, ann):
    await world.set_daily()
    client = await world.client_of(ann)
    await client.ask("daily", slug="forty-thieves")
    await client.play("draw")
    await world.app.table.pages.poll()
    await client.ask("games")
    assert client.game["context"]["until"]
    world.clock.advance(DAY)
    await world.app.table.pages.poll()
    await update(client, lambda game: game["context"]["until"] is None)
    assert "Ranked result" in client.game["context"]["result"]
