import pytest

from bot.table import gallery
from tests.bot.table.harness import with_table


@pytest.fixture
def starting(quick_edits):
    return with_table


@pytest.fixture(autouse=True)
def _quick_frames(monkeypatch):
    monkeypatch.setattr(gallery, "GAP", 0)
    monkeypatch.setattr(gallery, "POLL", 0.1)
