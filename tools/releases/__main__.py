"""Pin a released commit, by running its own code: python -m tools.releases COMMIT"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

from tools.releases import PINNED, ROOT, unpack


def main(commit: str) -> None:
    """Write the commit's commands, flags, button ids and migrations, and a database, into tests/releases/COMMIT."""
    (PINNED / commit).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as code:
        unpack(commit, Path(code))
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([code, str(ROOT)])}
        for module in ("surface", "sample"):
            command = [sys.executable, "-P", "-m", f"tools.releases.{module}", str(PINNED / commit)]
            subprocess.run(command, env=environment, check=True)


if __name__ == "__main__":
    typer.run(main)
