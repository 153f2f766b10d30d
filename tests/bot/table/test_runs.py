"""Dragging a run where one card moves at a time."""

import pytest

from solitaire.games import FORTY_AND_EIGHT
from solitaire.moves import parse_moves
from tests.bot.table.deals import deal_with
from tests.bot.table.steps import seated

DEAL = deal_with("2D 3S 9H 8H", "KC KD KH TH", "AC", "AD")
# The solver's choice is not what is tested, so its answer is made to name the run.
HINT_THE_RUN = """
const { parse } = JSON;
JSON.parse = (text) => {
  const frame = parse(text);
  return frame.hint ? { ...frame, hint: ["1", 2, "2"], note: "Carry the run." } : frame;
};"""


async def with_two_spaces(world, ann, tab, **settings):
    await world.seat(tab, ann, DEAL, **settings)
    for pile in "34":
        await tab.tap(pile)
    await tab.see_move(2)
    await tab.saved()


async def test_a_run_drags_by_default_and_counts_as_its_single_moves(world, ann, tab):
    await with_two_spaces(world, ann, tab)
    await tab.drag("1", "2", 2)
    await tab.see_move(5)
    assert await world.line_of(ann) == parse_moves("3>f 4>f 1>3 1>2 3>2")


@pytest.mark.usefixtures("solver")
@pytest.mark.parametrize("gesture", ["drag", "tap"])
async def test_a_hinted_run_is_carried_with_the_shortcut_off(world, ann, tab, gesture):
    await with_two_spaces(world, ann, tab, run_shortcut=False)
    await tab.run(HINT_THE_RUN)
    await tab.press("Hint")
    await tab.see("Carry the run.", 120)
    await (tab.drag("1", "2", 2) if gesture == "drag" else tab.tap("1", 2))
    await tab.see_move(5)
    await tab.drag("2", "3", 2)
    await tab.see("switch on the run shortcut")


async def test_a_drop_on_the_waste_speaks_of_no_cell_in_a_game_without_any(world, ann):
    client = await seated(world, ann, rules=FORTY_AND_EIGHT)
    for target in ("w", "stock"):
        told = await client.ask("why", game=client.game["id"], source="1", size=1, target=target)
        assert told["refusal"] == "A card moves to a column or a foundation."
