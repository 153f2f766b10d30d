"""An undecided "Can I still win?" in both front ends, with the real solver."""

import re

import pytest

from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES

pytestmark = pytest.mark.usefixtures("solver")

ESTIMATE = r"Almost certainly not\W+a much longer search wins about [1-4] in 100 positions like this"


async def test_a_hopeless_game_without_a_proof_gets_an_estimate(world, ann, tab):
    await ann.slash("settings", autoplay="off")
    await world.seat(tab, ann, numbered_deal(FORTY_THIEVES, 20))
    board = await ann.slash("move", moves="d x20")
    await tab.see_move(20)
    await tab.press("More")
    await tab.press("Can I still win?")
    await tab.see("a much longer search", patience=300)
    assert re.search(ESTIMATE, await tab.text()) and (await world.game_of(ann)).helped
    await ann.click(await ann.click(board, "More"), "Can I still win?")
    await world.discord.until(lambda: re.search(ESTIMATE, world.latest(board).text), 180)
