import subprocess
import sys
from pathlib import Path

SCRIPT = """
from bot.worker.jobs import warm_up
from solitaire.solver.kernels import playout, sampling, search, shorten

warm_up()
kernels = search.advance, search.trace, shorten.shorten, playout.play_blind, sampling.pick_rivals, sampling.play_on
print([kernel.__name__ for kernel in kernels if not kernel.signatures])
"""


def test_warming_up_leaves_no_kernel_for_a_player_to_wait_on():
    root = Path(__file__).resolve().parents[3]
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, text=True) == "[]\n"
