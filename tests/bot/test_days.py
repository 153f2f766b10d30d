"""Days as people type them."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cogs.options import read_day
from bot.services.clock import date_of, day_number
from bot.services.errors import RefusedError

TODAY = day_number(date(2027, 1, 6))  # a Wednesday


@pytest.mark.parametrize(
    "text",
    ["2026-12-31", "2026/12/31", "20261231", "31/12/2026", "12/31/26", "31.12.", "31 Dec", "December 31st, 2026",
     " thu ", "6 days ago", "Thu 31 Dec", "２０２６－１２－３１"],
)  # fmt: skip
def test_spellings_of_one_day(text):
    assert date_of(read_day(text, TODAY)) == date(2026, 12, 31)


def test_today_and_yesterday():
    assert [read_day(text, TODAY) for text in (None, "Today", "wednesday", "Yesterday.")] == [TODAY] * 3 + [TODAY - 1]


@pytest.mark.parametrize(
    ("text", "why"), [("1/2/2026", "could be"), ("30 Feb", "does not read"), ("soon", "does not read")]
)
def test_an_unclear_day_says_why(text, why):
    with pytest.raises(RefusedError, match=why):
        read_day(text, TODAY)


@given(
    st.lists(st.sampled_from(["9999", "0", "12", "31", "dec", "days", "ago", "²"]) | st.text(max_size=9), max_size=4)
)
def test_any_text_is_a_day_or_a_refusal(words):
    try:
        assert date_of(read_day(" ".join(words), TODAY)).year >= 1990
    except RefusedError as refusal:
        assert "could be" in str(refusal) or "does not read" in str(refusal)
