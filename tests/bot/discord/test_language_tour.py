"""Each language, on every screen of the chat. The stand-in refuses whatever is over Discord's limits."""

import pytest
from PIL.ImageFont import FreeTypeFont

from bot.i18n._catalogues import languages
from tests.bot.harness import connected
from tests.bot.tour import Tour
from tests.pseudo import english_in
from tools.ports import free_port
from tools.standin.model import walk
from tools.standin.rest import Window


@pytest.fixture
async def toured(quick_edits, discord, sqlite, clock):
    discord.rest._per_channel.default_factory = lambda: Window(10**6, 1)  # the tour is far quicker than people
    async with connected(discord, sqlite, clock, turns_per_minute=0, web_port=free_port()) as world:
        await world.app.worker.start()

        async def tour_in(locale):
            await (tour := Tour(world, locale)).run()
            assert len(tour.pressed) > 70 and not discord.violations
            return tour

        yield tour_in


def controls(message):
    for part in walk(message.components):
        for each in (part, *part.get("options", ())):
            yield from (each[key] for key in ("label", "placeholder", "description") if each.get(key))


def texts(tour):
    for message in tour.messages:
        yield from (message.text, *controls(message), *(file.alt or "" for file in message.attachments))
    for reply in tour.replies:
        yield from (name for name, _ in reply.choices or ())
        if reply.modal:
            yield from (reply.modal.title, *(part["label"] for part in reply.modal.components))


async def test_no_english_is_left_on_any_screen_or_picture(toured, pseudo, monkeypatch):
    drawn, draw = set(), FreeTypeFont.getmask2
    monkeypatch.setattr(
        FreeTypeFont, "getmask2", lambda font, text, *a, **k: drawn.add(text) or draw(font, text, *a, **k)
    )
    seen = {*texts(await toured(pseudo.code)), *drawn}
    own_names = {language.name for language in languages().values()}
    left = {line for text in seen - own_names for line in text.splitlines() if english_in(line)}
    assert not left, "\n".join(left)
    assert len(seen) > 500 and len(drawn) > 30


@pytest.mark.parametrize("code", [code for code in languages() if code != "en"])
async def test_every_screen_is_within_discords_limits(toured, code):
    tour = await toured({"es": "es-419"}.get(code, code))
    assert [
        text for message in tour.messages for text in controls(message) if len(text) in (80, 100)
    ] == []  # cut short
