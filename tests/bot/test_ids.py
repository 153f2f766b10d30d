"""Button ids outlive releases, so the released ones are pinned here; and no id can crash the router."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.services.play import Ref
from fuzz.ids import check_id, make_router
from solitaire.games import YUKON
from solitaire.moves import WASTE, parse_move

RELEASED = """
again:5:0 best-line:yukon:20000 board:5 bring:5 challenge:5 challenge-of daily:yukon:20000 dare:5 dare-all:5 dare-one:5
draw:5:2:1 erase:1 export finish:5:2 games help:Daily hint:5:2:0 join:5 leave:5 more:5:2 move:5:2:3>7x2 new:yukon:easy
new-of:0 new-table:yukon:easy new-table:yukon:easy:1 new-usual new-usual:yukon no-ping open:5 pick:5:2:0
posted-daily:yukon:20000 posts:1 privacy race:5 race-board:5 rematch:5 replay:5 resign:5:2:1 restart:5:2:1 resume
review:5 review-of rules:yukon rules-of:0 set:autoplay:0 settings share:5 sit:5 skip:5:2 solution:yukon:20000
solver:5:2:0 stand:5 start:5 switch:0 take-up:5 tap:5:2:c3 today top:day::20000:0:3 top-game:week:20000:1
top-table:yukon:0 type:5:2 typed:5:2 collect:5:2 undo:5:2:0 watch-win:5
""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def router():
    return make_router()


def test_every_released_id_is_routed_and_every_verb_is_pinned(router):
    assert {router.parse(f"1:{each}")[0] for each in RELEASED} == router.routes.keys()


def test_arguments_are_read_by_their_types(router):
    assert router.parse("1:tap:5:2:w") == ("tap", [Ref(5, 2), WASTE])
    assert router.parse("1:move:5:2:3>7x2") == ("move", [Ref(5, 2), parse_move("3>7x2")])
    assert router.parse("1:new-table:yukon:easy") == ("new-table", [YUKON, "easy", False])


words = st.sampled_from(["0", "1", "20000", "9" * 19, "-1", "٣", "w", "c0", "1>f", "yukon", "day", ""]) | st.text()


@given(st.sampled_from(RELEASED), st.lists(words, max_size=6), st.integers(1, 6))
def test_a_mangled_id_is_read_or_refused(router, released, replacements, kept):
    check_id(router, ":".join(["1", *released.split(":")[:kept], *replacements]))
