"""What each released commit promised, kept in tests/releases: `python -m tools.releases COMMIT` adds one."""

import io
import subprocess
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PINNED = ROOT / "tests" / "releases"
PACKAGES = ("bot", "data", "renderers", "solitaire")


def unpack(commit: str, folder: Path) -> None:
    """Write a commit's installed packages into a folder."""
    archive = subprocess.run(["git", "archive", commit, *PACKAGES], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
