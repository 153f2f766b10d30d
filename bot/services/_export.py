"""A player's data as JSON files, packed as it is read so that only one game is ever in memory."""

import gzip
import io
import json
from typing import Any

_PLAIN_BYTES = 4_000_000  # a larger export is compressed


class ExportFile:
    """The games, and then whatever else `close` is given."""

    def __init__(self) -> None:
        self._packed = io.BytesIO()
        self._file = gzip.GzipFile(fileobj=self._packed, mode="wb", compresslevel=6)
        self._file.write(b'{"games": [')
        self._separator = b""

    @property
    def size(self) -> int:
        return self._packed.tell()

    def add_game(self, game: dict[str, Any]) -> None:
        self._file.write(self._separator + json.dumps(game).encode())
        self._separator = b", "

    def close(self, rest: dict[str, Any], part: int) -> tuple[str, bytes]:
        self._file.write(b"], " + json.dumps(rest).encode()[1:] if rest else b"]}")
        is_small, name = self._file.tell() <= _PLAIN_BYTES, f"thieves-data{f'-{part}' if part > 1 else ''}.json"
        self._file.close()
        return (name, gzip.decompress(self._packed.getvalue())) if is_small else (f"{name}.gz", self._packed.getvalue())
