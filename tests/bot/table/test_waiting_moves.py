"""With the line down or silent, what the table shows is what is stored, and whatever it drops it counts."""

import asyncio
import random
from dataclasses import replace

import pytest

from bot.game.view import view_of
from bot.table.board import about_frame, game_frame
from solitaire.dealing import numbered_deal
from solitaire.game import Action, ActionKind
from solitaire.games import FORTY_THIEVES, GAMES, KLONDIKE_3
from solitaire.moves import DRAW, parse_moves
from tests.bot.harness import actor_of
from tests.bot.table.deals import deal_with

DEAL = numbered_deal(FORTY_THIEVES, 1494)
TWO_PLACES = deal_with("4C 7H 8H", "9H", "5C", "9H", "KD 4D", "5D", stock="AS 3C")


@pytest.fixture(params=["down", "silent"])
def lose_line(request, world, tab):
    async def lose():
        if request.param == "down":
            await world.go_offline(tab)
        else:
            world.line.loses_requests = True

    return lose


async def test_taps_that_build_on_each_other_are_shown_and_kept(world, ann, tab, lose_line):
    await world.seat(tab, ann, DEAL)
    await lose_line()
    await tab.tap("1")
    await tab.tap("4")
    assert (await tab.piles())["7"][-2:] == ["4S", "3S"]
    await tab.tap("3")
    await tab.keys("dd")
    shown = await tab.piles()
    await world.reconnect(tab)
    assert await tab.move_number() == 5 and shown.items() < (await tab.piles()).items()


async def test_a_second_tap_on_a_card_that_has_yet_to_move_costs_nothing(world, ann, tab):
    await world.seat(tab, ann, TWO_PLACES)
    world.line.loses_requests = True
    for pile in ("stock", "1", "5", "1", "stock"):
        await tab.tap(pile)
    await tab.see("4 not saved yet")
    assert await tab.cards("1") == ["4C", "7H"]  # by now the line counts as slow, and the table has chosen
    shown = await tab.piles()
    await world.reconnect(tab)
    assert [str(move)[0] for move in await world.line_of(ann)] == ["d", "1", "5", "d"]
    assert shown.items() < (await tab.piles()).items()


async def test_an_illegal_drag_is_refused_at_once_and_costs_no_later_move(world, ann, tab, lose_line):
    await world.seat(tab, ann, DEAL)
    await tab.tap("1")
    await tab.see_move(1)
    ends = {cards[-1]: pile for pile, cards in (await tab.piles()).items()}
    await lose_line()
    await tab.tap("stock")
    await tab.drag(ends["8C"], ends["7S"])
    await tab.see("8 of clubs cannot go to column")
    assert (await tab.piles())[ends["8C"]][-1] == "8C"
    await tab.drag("4", "7")
    await tab.keys("ddd")
    await world.reconnect(tab)
    assert await world.line_of(ann) == parse_moves("1>7 d 4>7 d d d")


async def test_undo_is_shown_and_one_that_cannot_be_shown_is_not_taken(world, ann, tab, lose_line):
    await world.seat(tab, ann, DEAL)
    await ann.slash("move", moves="1 7, 4 7")
    await tab.see_move(2)
    await lose_line()
    await tab.press("Undo")
    assert (await tab.cards("4"))[-1] == "3S"
    await tab.press("Undo")
    await tab.see("needs the connection")
    await world.reconnect(tab)
    assert await world.line_of(ann) == parse_moves("1>7")


async def test_undo_and_redo_work_on_waiting_moves(world, ann, tab, lose_line):
    await world.seat(tab, ann, DEAL)
    await lose_line()
    for pile in ("1", "4", "stock"):
        await tab.tap(pile)
    await tab.keys("uur")
    assert (await tab.piles())["7"][-2:] == ["4S", "3S"]
    await world.reconnect(tab)
    assert await world.line_of(ann) == parse_moves("1>7 4>7")


async def test_the_redo_of_a_stored_undo_is_shown(world, ann, tab, lose_line):
    await world.seat(tab, ann, DEAL)
    await tab.tap("1")
    await tab.see_move(1)
    await tab.keys("u")
    await tab.see_move(0)
    await lose_line()
    await tab.keys("r")
    assert (await tab.piles())["7"][-1] == "4S"
    await tab.tap("4")
    await world.reconnect(tab)
    assert await world.line_of(ann) == parse_moves("1>7 4>7")


async def test_quick_undos_on_a_good_line_all_count(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await ann.slash("move", moves="d, d, d, d")
    await tab.see_move(4)
    world.line.round_trip = 0.1
    await tab.keys("uuu")
    await tab.see_move(1)


async def test_a_button_that_seems_to_do_nothing_is_not_played_twice(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    world.line.loses_requests = True
    await tab.press("Skip")
    await asyncio.sleep(0.5)
    await tab.press("Skip")
    await tab.see("still on its way")
    await world.reconnect(tab)
    assert (await world.game_of(ann)).version == 1


async def test_a_redeal_is_shown(world, ann, tab):
    await world.seat(tab, ann, numbered_deal(KLONDIKE_3, 1), KLONDIKE_3)
    await tab.keys("d" * 8)
    await tab.see_move(8)
    await world.go_offline(tab)
    await tab.keys("dd")
    await tab.see("Pass 2")
    shown = await tab.piles()
    await world.reconnect(tab)
    assert len(shown["w"]) == 3 and await tab.piles() == shown and await tab.move_number() == 10


async def test_a_hint_is_no_move_and_needs_the_connection(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await world.go_offline(tab)
    await tab.press("Hint")
    await tab.see("Hints and the solver need the connection")
    assert "not saved" not in await tab.text()
    await world.reconnect(tab)
    assert not (await world.game_of(ann)).helped


async def test_the_note_of_a_loss_stays_until_it_is_dismissed(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await world.go_offline(tab)
    await tab.keys("ddd")
    await ann.slash("move", moves="1 7")
    await world.reconnect(tab)
    await tab.keys("d")
    await tab.see_move(2)
    await tab.visit(world.address)
    await tab.see("3 moves were not saved. The game moved on elsewhere")
    await tab.press("Dismiss")
    await tab.visit(world.address)
    assert "not saved" not in await tab.text()


@pytest.mark.parametrize("case", ["the same game", "another game", "while offline", "another player"])
async def test_a_fresh_link_plays_the_waiting_moves_of_its_player(world, ann, bob, tab, case):
    await world.seat(tab, ann, DEAL)
    first = await world.game_of(ann)
    user = bob if case == "another player" else ann
    world.line.loses_requests = True
    await tab.keys("dd")
    if case.startswith("another"):
        await world.deal_to(actor_of(user), numbered_deal(KLONDIKE_3, 1), KLONDIKE_3)
    if case == "while offline":
        await world.go_offline(tab)
    world.line.loses_requests = False
    await tab.visit(await world.link_for(user), "cannot be reached" if case == "while offline" else "")
    if case == "while offline":
        await world.line.cut()
    await tab.until("return !location.hash")
    await tab.see("Klondike" if case.startswith("another") else "Move 2")
    await tab.saved()
    stored = (await world.app.store.load(actor_of(ann), first.id)).game.line()
    assert stored == (() if user is bob else (DRAW, DRAW))
    assert ("2 moves were not saved" in await tab.text()) == (user is bob)


async def test_waiting_moves_are_never_played_in_the_name_of_another_player_of_the_same_game(world, ann, bob, tab):
    await ann.slash("settings", autoplay="off")
    await bob.click(await ann.slash("coop", game="forty-thieves"), "Join")
    await tab.visit(await world.link_for(ann))
    world.line.loses_requests = True
    await tab.keys("dd")
    await asyncio.sleep(0.1)  # the first is swallowed by now
    world.line.loses_requests = False
    await tab.visit(await world.link_for(bob), "2 moves were not saved. Another player has signed in here.")
    assert await world.line_of(ann) == ()


async def test_moves_wait_through_the_end_of_a_session(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await world.go_offline(tab)
    await tab.keys("dd")
    world.clock.advance(31 * 86400)
    await world.line.cut()
    await tab.see("2 moves are waiting in this tab")
    await tab.visit(await world.link_for(ann), "Move 2")


async def test_the_next_tab_plays_what_a_closed_one_left(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await world.go_offline(tab)
    await tab.keys("dd")
    await tab.replace()
    await world.line.cut()
    await tab.visit(await world.link_for(ann), "Move 2")
    await tab.visit(world.address, "Move 2")
    await tab.saved()
    assert await world.line_of(ann) == (DRAW, DRAW) and "not saved" not in await tab.text()


async def test_a_duplicated_tab_plays_nothing_twice_and_reports_no_loss(world, ann, tab):
    await world.seat(tab, ann, DEAL)
    await world.go_offline(tab)
    await tab.keys("ddd")
    copy = await tab.run("return sessionStorage.getItem('thieves:/:play')")
    await world.reconnect(tab)
    await tab.run("sessionStorage.setItem('thieves:/:play', arguments[0])", copy)
    await tab.visit(world.address)
    await tab.saved()
    assert await world.line_of(ann) == (DRAW,) * 3 and "not saved" not in await tab.text()


DISAGREEMENTS = """
const base = document.querySelector("script[type=module]").src;
const { dropsOf, tapsOf, together } = await import(base.replace("main", "game/picture"));
const { readPiles } = await import(base.replace("main", "board/piles"));
return arguments[0].flatMap(([about, game]) => {
  const piles = readPiles(game.piles);
  const sources = Object.keys(piles).filter((pile) => /^[\\dcw]/.test(pile) && piles[pile].length);
  const sizes = (pile) => Array.from({ length: together(about, piles[pile]) }, (_, at) => at + 1);
  const own = sources.flatMap((pile) => sizes(pile).flatMap((size) => dropsOf(about, piles, pile, size)));
  const faults = String(own.sort()) === String(game.drops.sort()) ? [] : [[about.slug, own, game.drops]];
  for (const source of sources) {
    const tap = game.taps.find((drop) => drop[0] === source);
    const choices = tapsOf(about, piles, { source, size: 1 });
    if (tap ? !choices.map(String).includes(String(tap)) : choices.length) faults.push([about.slug, tap, choices]);
  }
  return faults;
});"""


async def test_the_tables_that_the_page_is_handed_agree_with_the_rules_of_every_game(world, ann, tab):
    frames, actor, chance = [], actor_of(ann), random.Random(1)
    for rules in GAMES.values():
        row = await world.deal_to(actor, numbered_deal(rules, 1), rules, run_shortcut=False)
        table = await world.app.store.load(actor, row.id)
        for _ in range(40):
            view = view_of(table)
            frames.append((about_frame(view), game_frame(view, {})))
            if not view.legal_moves:
                break
            table = replace(table, game=table.game.after(Action(ActionKind.MOVE, (chance.choice(view.legal_moves),))))
    await tab.visit(await world.link_for(ann))
    assert await tab.run(DISAGREEMENTS, frames) == []


async def test_a_card_sent_home_unseen_is_shown_on_its_own_foundation_once_it_is_seen(world, ann, tab):
    """Or else the next card of its suit would be refused."""
    await world.seat(tab, ann, TWO_PLACES)
    client = await world.client_of(ann)
    about = (await client.hello())["about"]
    await client.play("draw")
    waiting = {"grip": {"source": "w", "index": 0, "size": 1, "card": "??"}, "guess": ["w", 1, "f1"]}
    script = """
        const base = document.querySelector("script[type=module]").src;
        const { foresee } = await import(base.replace("main", "game/picture"));
        return foresee(...arguments).piles;"""
    piles = await tab.run(script, about, client.game, [waiting])
    assert (piles["f1"], piles["f7"]) == ([], ["AS"])
