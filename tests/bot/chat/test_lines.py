"""The one viewer, with a line that a feature offers."""

import pytest

from bot.game.lines import Exit, Line, Mark, offers
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.moves import DRAW
from tests.bot.harness import button, forge, move_number


class Draws:
    @offers("draws")
    async def draws(self, actor, count: int, marks: int):
        marked = [Mark(at + 7, f"Mark {at}", f"Note {at}.") for at in range(marks)]
        start = numbered_deal(FORTY_THIEVES, 1).start(FORTY_THIEVES)
        return Line("**Draws**", start, (DRAW,) * count, 5, marked, [Exit("Away", ("games",))])


@pytest.fixture
async def press(world, ann):
    world.app.lines.add(Draws())
    shown = await ann.slash("help")
    return lambda custom_id: forge(ann, shown, custom_id)


async def test_a_line_is_stepped_through_to_its_marks_and_its_ends(ann, press):
    shown = await press("1:line:draws.30.2:0")
    assert "**Draws**" in shown.text and move_number(shown) == 5 and "Note" not in shown.text
    assert button(shown, "Previous").disabled and not button(shown, "Next").disabled
    shown = await ann.click(shown, "Mark 1")
    assert move_number(shown) == 8 and "Note 1." in shown.text and button(shown, "Mark 1").disabled
    shown = await ann.select(shown, "35")
    assert button(shown, "Next").disabled and button(shown, "Away").custom_id == "1:games"


async def test_the_animation_leads_back_to_single_moves(ann, press):
    animated = await ann.click(await press("1:line:draws.3.0:0"), "Animate")
    assert animated.message.attachments[0].data.startswith(b"GIF")
    assert move_number(await ann.click(animated, "Next")) == 6


async def test_many_marks_leave_the_menu_room_for_the_end(press):
    stops = list((await press("1:line:draws.64.40:0")).message.selects[0].options)
    assert {"5", "7", "18", "69"} <= set(stops)


async def test_a_name_that_nothing_offers_is_refused(press):
    for name in ("nothing.1", "draws", "draws.1.2.3", "draws.x.1", "played.99999999999999999999", "daily.yukon.5.0"):
        assert "no such line" in (await press(f"1:line:{name}:0")).text, name
