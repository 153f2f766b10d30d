"""Habits and exercises at the table."""

import pytest

from tests.bot.features.habits.steps import filled_spaces
from tests.bot.harness import actor_of
from tests.bot.table.looking import AXE, audit


@pytest.mark.usefixtures("solver")
async def test_a_habit_leads_through_its_exercises_to_puzzles(world, ann, tab):
    await filled_spaces(world, actor_of(ann))
    await world.seat(tab, ann)
    await tab.press("Games")
    await tab.press("Stats")
    await tab.see("3 of 3 games")
    await tab.run("document.querySelector('.habit summary').click()")
    await tab.see("Fill your last space only")
    if AXE.exists():
        await audit(tab, "habits")
    await tab.press("Practise this")
    await tab.see("Find a good move")
    await tab.drag("w", "8")
    await tab.see("That is the move from your game")
    await tab.press("See the better line")
    await tab.see("The better line at move 12")
    await tab.press("Back")
    await tab.press("Next")
    await tab.see("You went wrong here")
    await tab.tap("stock")
    await tab.see("Good move!")
    await tab.press("Next")
    await tab.see("You went wrong here")
    await tab.tap("stock")
    await tab.see("Good move!")
    await tab.press("Next")
    await tab.see("Now for puzzles: Making a space")
