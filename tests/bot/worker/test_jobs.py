"""The stages of warming up, against what each job compiles."""

import subprocess
import sys

import pytest

from bot.worker import jobs
from bot.worker.client import child_environment
from bot.worker.warm_up import stage_for
from solitaire.dealing import numbered_deal
from solitaire.games import GAMES, KLONDIKE
from solitaire.position import visible
from solitaire.solver.kernels import guessing, playout, sampling, search, shorten

KERNELS = [search.advance, search.trace, shorten.shorten, playout.play_blind]
KERNELS += [sampling.pick_rivals, sampling.play_on, guessing.play_guesses]


def loaded():
    return [len(kernel.signatures) for kernel in KERNELS]


def warm_up_each_stage_and_run_its_jobs():
    deal = numbered_deal(KLONDIKE, 1)
    start = deal.start(KLONDIKE)
    waiting = [("hint", (visible(numbered_deal(rules, 1).start(rules)), ())) for rules in GAMES.values()]
    waiting += [("solve", (start,)), ("hindsight", (start, ())), ("grade", (KLONDIKE.slug, deal))]
    waiting += [("review", (start, ())), ("play", (start,)), ("puzzles", ("freecell", range(3, 4)))]
    for stage, warm_up in jobs.WARM_UPS.items():
        warm_up()
        before = loaded()
        for name, arguments in [job for job in waiting if stage_for(*job, jobs.plain_games()) <= stage]:
            waiting.remove((name, arguments))
            jobs.JOBS[name](*arguments)
            assert loaded() == before, (stage, name)
    assert all(loaded()) and not waiting


@pytest.mark.usefixtures("compiled")
def test_warming_up_leaves_no_kernel_for_a_player_to_wait_on():
    """In a new process, where no other test has loaded a kernel."""
    subprocess.run([sys.executable, "-P", __file__], env=child_environment(), check=True)


if __name__ == "__main__":
    warm_up_each_stage_and_run_its_jobs()
