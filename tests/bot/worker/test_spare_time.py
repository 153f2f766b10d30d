"""Work in spare time stands still for any other."""

import threading
import time

import pytest

from bot.worker import jobs
from bot.worker.spare_time import TRAFFIC, NoSpareTimeError, Traffic
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES, FREECELL


def test_it_goes_on_when_the_last_job_ends():
    traffic = Traffic()
    waiting = threading.Thread(target=traffic.give_way, args=(time.monotonic() + 60,))
    traffic.arrive()
    traffic.arrive()
    waiting.start()
    traffic.leave()
    with pytest.raises(NoSpareTimeError):
        traffic.give_way(0)
    assert waiting.is_alive()
    traffic.leave()
    waiting.join()


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("rules", [FORTY_THIEVES, FREECELL], ids=lambda rules: rules.slug)
def test_a_review_that_never_gets_its_turn_is_dropped(rules, monkeypatch):
    monkeypatch.setattr(jobs, "SPARE_SECONDS", 0)
    start = numbered_deal(rules, 1).start(rules)
    TRAFFIC.arrive()
    dropped = jobs.JOBS["spare review"](start, ())
    TRAFFIC.leave()
    assert dropped is None
    assert jobs.JOBS["spare review"](start, ()) == jobs.JOBS["review"](start, ())
