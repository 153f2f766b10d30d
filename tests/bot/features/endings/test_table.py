"""The line that an ending gains at the table."""

import pytest

from bot.clock import DAY
from bot.features.endings import service
from solitaire.dealing import numbered_deal
from tests.bot.chat.steps import attempt_daily
from tests.bot.features.endings.steps import THROWN
from tests.bot.harness import actor_of
from tests.bot.table.looking import AXE, audit

pytestmark = pytest.mark.usefixtures("solver")

GOLD = """
const gold = getComputedStyle(document.querySelector("#ending h2")).color;
const buttons = [...document.querySelectorAll("#ending button")];
return buttons.filter((each) => getComputedStyle(each).backgroundColor == gold).map((each) => each.innerText);"""


async def test_a_dead_board_ends_in_one_press_even_after_a_hint_and_gains_its_line(world, ann, tab):
    rules, number, moves = THROWN
    await world.seat(tab, ann, numbered_deal(rules, number), rules, autoplay=False)
    await ann.slash("move", moves=moves.replace(" ", ", "))
    await tab.see("End game")
    assert "Collect" not in await tab.text()
    await tab.press("Hint")
    await tab.see("Nothing useful is left to play", 120)
    await tab.press("End game")
    await tab.see("You had this won at move 6, and the next move lost it", 120)
    assert await tab.run(GOLD) == ["Try from move 6"]
    if AXE.exists():
        await audit(tab, "an ending")
    await tab.press("Try from move 6")
    await tab.see("Find something better")
    await tab.see_move(6)


async def test_yesterdays_turning_point_is_offered_once(world, ann, tab, monkeypatch):
    monkeypatch.setattr(service, "OFFER_PATIENCE", 120)
    await world.set_daily()
    await attempt_daily(ann, 5, resign=True)
    world.clock.advance(DAY)
    await world.set_daily()
    today = (await world.app.dailies.open(actor_of(ann))).row.id
    await tab.visit(await world.link_for(ann))
    await tab.see("Yesterday's Forty Thieves: As the hidden cards lay", 120)
    await tab.press("Try from move 5")
    await tab.see_move(5)
    client = await world.client_of(ann)
    assert (await client.ask("yesterday", game=str(today)))["afterword"]["lines"] == []


async def test_a_page_is_told_nothing_of_a_secret_game_or_of_anothers(world, ann, bob):
    await world.set_daily()
    await attempt_daily(ann, 5, resign=True)
    game, client = str((await world.game_of(ann)).id), await world.client_of(ann)
    told = (await client.ask("ending", game=game, how="late"))["afterword"]
    assert told["step"] is None and "stays secret" in told["lines"][0] and not told["is_pending"]
    assert "afterword" not in await client.ask("ending", game=game, how="asked")
    assert "afterword" not in await (await world.client_of(bob)).ask("ending", game=game)
