"""A review at the table."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from selenium.webdriver import Keys

from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES, FREECELL
from tests.bot.harness import actor_of
from tests.bot.table.deals import won_game
from tests.bot.table.looking import AXE, audit

DEAL = numbered_deal(FORTY_THIEVES, 1)  # its fifth draw buries the 2♣


@pytest.mark.usefixtures("solver")
async def test_a_mistake_is_shown_on_its_board_and_tried_again(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await ann.slash("move", moves="d x60")
    await ann.click(await ann.slash("resign"), "Yes, resign")
    await tab.see("Game over")
    await tab.press("Review")
    await tab.see("mistakes threw away", 240)
    await tab.see("seeing no more than you, the coach", 240)
    moves = [int(number) for number in re.findall(r"Move (\d+) cut", await tab.text())]
    spots = await tab.run("return [...document.querySelectorAll('.slip circle')].map((each) => each.cx.baseVal.value)")
    in_order = [x for _, x in sorted(zip(moves, reversed(spots), strict=True))]
    assert len(in_order) > 1 and all(right - left > 17.9 for left, right in pairwise(in_order))
    if AXE.exists():
        await audit(tab, "a review")
    await tab.press("1. Move 5")
    await tab.see("This buried the 2♣")
    assert await tab.move_number() == 4 and (await tab.cards("w"))[-1] == "2C"
    assert await tab.run("return document.querySelectorAll('.arrows g').length") == 2
    if AXE.exists():
        await audit(tab, "a mistake")
    await tab.press("See the better line")
    await tab.see("The better line at move 5")
    await tab.keys([Keys.END])
    await tab.see("Then a draw from the stock, which shows a new card")
    assert "2C" not in await tab.cards("w")
    await tab.press("Mistake")
    await tab.tap("7")
    await tab.press("Next")
    await tab.see("Mistake 2 of")
    await tab.press("Previous")
    await tab.press("Try it")
    await tab.see("Find something better than a draw")
    await tab.drag("7", "5")
    await tab.see("That is the coach's move. Play on")

    await tab.press("Review")
    await tab.see("Accuracy")
    await tab.press("Replay")
    await tab.see("Move 0 of 60")
    await tab.keys([Keys.ARROW_RIGHT])
    await tab.see("Move 1 of 60: Drew 8♦")
    await tab.keys([Keys.END])
    await tab.see("Move 60 of 60")
    dimmed = "return [...document.querySelectorAll('#viewer [aria-disabled=true]')].map((each) => each.textContent)"
    assert await tab.run(dimmed) == ["Next"]
    await tab.keys([Keys.HOME, Keys.ESCAPE])
    await tab.see("Game over")
    assert await tab.move_number() == 60 and len(await tab.cards("w")) == 60


@pytest.mark.usefixtures("solver")
async def test_no_card_is_played_on_a_position_that_is_only_being_reviewed(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await tab.keys("dd")
    await tab.see_move(2)
    for label in ("More", "Review (counts as help)"):
        await tab.press(label)
    await tab.see("Accuracy", 240)
    await tab.press("Replay")
    await tab.see("Move 0 of 2")
    await tab.tap("stock")
    await tab.keys("d")
    await tab.press("Back to the game")
    await tab.see_move(2)
    await tab.saved()
    assert len(await world.line_of(ann)) == 2 and (await world.game_of(ann)).helped


@pytest.mark.usefixtures("solver")
async def test_unseen_cards_change_no_byte_of_a_review_or_a_replay(world, ann):
    heard = []
    for deal in (DEAL, replace(DEAL, stock=DEAL.stock[:8] + DEAL.stock[:7:-1])):
        game = str((await world.deal_to(actor_of(ann), deal, autoplay=False)).id)
        await ann.slash("move", moves="d x8")
        client = await world.client_of(ann)
        answers = [await client.ask(kind, game=game) for kind in ("review", "walk")]
        better = await client.ask("walk", game=game, mistake=4, move=4)
        assert len(better["line"]["positions"]) > 10 and "coach" not in await client.ask("coach", game=game)
        heard.append(json.dumps([answers[0]["review"], answers[1]["line"], better["line"]]))
        first = answers[1]["line"]["positions"][0]
        assert set(first["piles"]["stock"].split()) == {"??"} and answers[0]["review"]["mistakes"]
    assert heard[0] == heard[1]


async def test_a_won_game_still_has_its_hindsight_while_the_solver_is_down(world, ann, tab):
    deal, line = won_game(FORTY_THIEVES)
    await world.seat(tab, ann, deal)
    for start in range(0, len(line), 50):
        await ann.slash("move", moves=", ".join(map(str, line[start : start + 50])))
    await tab.press("Review")
    await tab.see("Hindsight")
    assert "Back to review" not in await tab.text()


async def test_a_line_of_another_game_plays_on_its_own_board_and_gives_the_table_back(world, ann, tab):
    other = await world.deal_to(actor_of(ann), numbered_deal(FREECELL, 1), FREECELL, autoplay=False)
    await ann.slash("move", moves="1>c, 2>c")
    await world.seat(tab, ann, DEAL)
    await tab.run(
        "const base = document.querySelector('script[type=module]').src.replace('main.js', '');"
        "const { Table } = await import(`${base}table.js`), { fetchFeature } = await import(`${base}net/features.js`);"
        "const { watchLine } = await fetchFeature('viewer/line.js'), { press } = Table.prototype;"
        "Table.prototype.press = function () { Table.prototype.press = press;"
        f"watchLine(this, 'played.{other.id}') }}"
    )
    await tab.press("Hint")
    await tab.see("Replay of FreeCell")
    await tab.press("Animate")
    await tab.see("Move 2 of 2")
    assert len(await tab.cards("c2")) == 1 and "0/52" in await tab.text()
    await tab.press("Back to the game")
    await tab.see("0/104")
    await tab.tap("stock")
    await tab.see_move(1)
