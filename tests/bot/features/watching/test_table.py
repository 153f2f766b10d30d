"""The watchers' page, and its link at the table."""

from tests.bot.features.watching.steps import watched_coop, watching
from tests.bot.table.looking import audit

CARDS = "return [...document.querySelectorAll(`.board [data-in='${arguments[0]}']`)].map((each) => each.dataset.card)"
CONTROLS = (
    "return document.querySelectorAll('button, a, input, [role=button], [tabindex=\"0\"]:not(#ranks, #boards)').length"
)


async def test_only_those_in_a_game_get_its_link_at_the_table_and_only_its_host_revokes(world, ann, bob, cat):
    board, link = await watched_coop(world, ann)
    await bob.click(board, "Join")
    which = {"topic": "game", "which": str((await world.game_of(ann)).id)}
    host, guest, stranger = [await world.client_of(each) for each in (ann, bob, cat)]
    assert (await stranger.ask("watch-link", **which))["type"] == "error"
    answer = await guest.ask("watch-link", **which)
    assert answer["link"] == link and not answer["can_revoke"]
    assert "Only the host" in (await guest.ask("watch-revoke", **which))["message"]
    watcher = await watching(world, link)
    await host.ask("watch-revoke", **which)
    assert "revoked" in (await watcher.receive())["message"]


async def test_the_page_follows_a_game_through_a_cut_line_until_its_link_is_revoked(world, tab):
    ann = world.discord.user("<b>ann</b>")
    board, link = await watched_coop(world, ann)
    await tab.visit(link, "Move 0")
    await ann.click(board, "Draw")
    await tab.see("<b>ann</b>: drew")
    page = await world.client_of(ann)
    assert await tab.run(CARDS, "w") == page.game["piles"]["w"].split() and await tab.run(CONTROLS) == 0
    assert await tab.run("return document.documentElement.scrollWidth") == 360
    await audit(tab, "watching")
    await world.line.cut()
    await tab.see("keeps trying")
    await ann.click(world.latest(board), "Draw")
    await tab.see("Move 2")
    assert "keeps trying" not in await tab.text()
    await ann.click(await ann.click(board, "Watch", stale=True), "Revoke the link")
    await tab.see("has been revoked")
    assert "ann" not in await tab.run("return document.documentElement.textContent.replace(/{.*/s, '')")


async def test_a_link_can_name_its_language(world, ann, tab):
    _, link = await watched_coop(world, ann)
    await tab.visit(link.replace("#", "?language=de#"), "Zug 0")
    assert "SPIELER" in await tab.text()


async def test_the_table_gives_the_link_to_copy(world, ann, tab):
    _, link = await watched_coop(world, ann)
    await tab.visit(await world.link_for(ann))
    for label in ("More", "Watch"):
        await tab.press(label)
    await tab.see(link)
    for label in ("Revoke", "Watch"):
        await tab.press(label)
    await tab.see("/watch#")
    assert link not in await tab.text()
