"""What benchmarks/arena.py shows, on fewer arenas."""

import pytest

from benchmarks.arena import Player, draw_and_skill, is_long, share

pytestmark = pytest.mark.long


def test_the_draw_moves_a_place_far_less_than_skill_does():
    by_draw, by_skill, _ = draw_and_skill(20, fields=1)
    assert by_draw < by_skill / 4


def test_equals_score_alike_in_the_chat_and_at_the_table():
    chat = Player(1100, press=(0.5, 1))
    assert share(chat._replace(is_allowed_for=False), 3, 200) < 0.93 and 0.96 < share(chat, 3, 200) < 1.04


def test_fishing_for_short_puzzles_does_not_pay():
    assert share(Player(1100, spurns=is_long), 20, 50) < 0.95
