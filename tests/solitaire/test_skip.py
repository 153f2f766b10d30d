import pytest

from solitaire.assists.skip import skip_stops
from solitaire.games import FORTY_AND_EIGHT
from solitaire.position import visible
from tests.support import layout


@pytest.mark.parametrize(
    ("waste", "stock", "stops"),
    [
        ("AD", "2S", True),
        ("6C", "2S", True),
        ("6D", "", True),
        ("6D", "2S", False),
        ("AD KD", "AS", False),
        ("", "AS", False),
    ],
)
def test_it_stops_for_home_a_card_or_the_end_but_not_for_an_empty_column(waste, stock, stops):
    assert skip_stops(visible(layout(FORTY_AND_EIGHT, "7C", waste=waste, stock=stock))) is stops
