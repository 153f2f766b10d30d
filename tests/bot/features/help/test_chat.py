"""/help and /rules."""

import pytest

from bot.features.help.screens import help_screen
from bot.i18n.catalogues import languages
from solitaire.games import GAMES
from solitaire.words.language import using_language
from tests.bot.widths import PHONE, row_width


async def test_rules_and_help_cover_every_game_and_page(ann):
    for rules in GAMES.values():
        shown = await ann.slash("rules", game=rules.slug)
        assert f"all {rules.cards} cards" in shown.text and shown.message.attachments[0].alt
        assert "**Tips**" in shown.text and ("When twins can both play" in shown.text) == (rules.decks > 1)
    shown = await ann.slash("help")
    for page in ("Typing", "Together", "Daily"):
        shown = await ann.click(shown, page)
    assert "plus 50 for a win" in shown.text


async def test_any_game_can_be_read_about_and_dealt_from_menus(ann):
    rules = await ann.select(await ann.slash("rules"), "Baker's Game")
    listed = await ann.click(await ann.click(await ann.click(rules, "Play"), "More"), "Games")
    assert "**Harp** · Easy" in (await ann.select(listed, "Harp")).text


@pytest.mark.parametrize("language", languages().values(), ids=list(languages()))
def test_helps_rows_fit_a_small_phone(language):
    with using_language(language):
        rows = help_screen().rows
    assert max(row_width([each["label"] for each in row["components"]]) for row in rows) <= PHONE - (412 - 375)
