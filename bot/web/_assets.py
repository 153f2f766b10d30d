"""The page's files, compressed once, under a path that changes whenever any of them does."""

import gzip
import hashlib
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from renderers._vector import colour_variables, symbols
from renderers.shapes import _FONT_FILE

_FOLDER = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}
_LETTERS = "20-7e,a0-ff,152-153,2013-2014,2018-201e,2026,2212"  # names in other scripts use the system's fonts

FONT = "font.woff"


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes


class Assets(NamedTuple):
    build: str
    page: Asset
    files: dict[str, Asset]


@cache
def load_assets() -> Assets:
    sources = {
        path.relative_to(_FOLDER).as_posix(): path.read_bytes()
        for path in sorted(_FOLDER.rglob("*"))
        if path.suffix in _TYPES
    }
    sources["colours.css"] = colour_variables().encode()
    deck = symbols()
    build = hashlib.sha256(repr((sources, deck, _LETTERS)).encode()).hexdigest()[:12]
    index, base = Template(sources.pop("index.html").decode()), f"assets/{build}"
    # Naming every module here spares a round trip for each level of imports.
    links = [f'<link rel="stylesheet" href="{base}/{name}">' for name in sources if name.endswith(".css")]
    links += [f'<link rel="modulepreload" href="{base}/{name}">' for name in sources if name.endswith(".js")]
    page = index.substitute(base=base, build=build, deck=deck, links="".join(links)).encode()
    return Assets(
        build, _asset(".html", page), {name: _asset(Path(name).suffix, each) for name, each in sources.items()}
    )


@cache
def load_font() -> Asset:
    """The letters that the page needs, an eighth of the font. Another process cuts them, to keep this one small."""
    with tempfile.TemporaryDirectory() as folder:
        cut = Path(folder, FONT)
        options = (f"--unicodes={_LETTERS}", "--layout-features=kern,tnum", "--flavor=woff", f"--output-file={cut}")
        subprocess.run(
            [sys.executable, "-P", "-m", "fontTools.subset", _FONT_FILE, *options], check=True, capture_output=True
        )
        return Asset("font/woff", cut.read_bytes(), b"")


def _asset(suffix: str, content: bytes) -> Asset:
    return Asset(_TYPES[suffix], content, gzip.compress(content, mtime=0))
