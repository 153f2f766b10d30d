"""A player's data as JSON files, packed as it arrives. The first holds all that is not a game."""

import gzip
import io
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from bot.game.refusals import GameRefused
from data.tables.games import Dealt, opening
from solitaire.engine import play
from solitaire.game import Action, ActionKind, Game
from solitaire.moves import parse_moves

_PLAIN_BYTES = 4_000_000  # a larger file is compressed


class _Part:
    def __init__(self, number: int) -> None:
        self._name = f"thieves-data{f'-{number}' if number > 1 else ''}.json"
        self._packed = io.BytesIO()
        self._file = gzip.GzipFile(fileobj=self._packed, mode="wb", compresslevel=6)
        self._separator = b""

    @property
    def size(self) -> int:
        return self._packed.tell()

    def open(self, facts: dict[str, Any]) -> None:
        self._file.write(json.dumps({**facts, "games": []}).encode().removesuffix(b"]}"))

    def add(self, game: dict[str, Any]) -> None:
        self._file.write(self._separator + json.dumps(game).encode())
        self._separator = b", "

    def close(self, most_bytes: float) -> tuple[str, bytes]:
        self._file.write(b"]}")
        is_small = self._file.tell() <= min(_PLAIN_BYTES, most_bytes)
        self._file.close()
        packed = self._packed.getvalue()
        return (self._name, gzip.decompress(packed)) if is_small else (f"{self._name}.gz", packed)


def player_files(values: Iterable[list[Any]], *, most_bytes: float) -> Iterator[tuple[str, bytes]]:
    """Takes batches of "rows", then the "facts", and then for each game batches of "actions" and the "game"."""
    subjects: defaultdict[str, list[Any]] = defaultdict(list)
    actions: list[list[Any]] = []
    part = _Part(number := 1)
    for kind, *given in values:
        if kind == "rows":
            subjects[given[0]] += given[1]
        elif kind == "facts":
            part.open(given[0] | subjects)
        elif kind == "actions":
            actions += given[0]
        else:
            if part.size >= most_bytes / 2:  # which leaves room for the longest game
                yield part.close(most_bytes)
                (part := _Part(number := number + 1)).open({})
            part.add(_record(actions, **given[0]))
            actions = []
    yield part.close(most_bytes)


def _record(
    actions: list[list[Any]],
    facts: dict[str, Any],
    dealt: list[Any] | None = None,
    finished: bool = False,
    lead_in: str = "",
) -> dict[str, Any]:
    """One that `thieves replay` reads, unless its cards are still hidden or secret."""
    if "withheld" in facts:
        return facts
    logged = {"log": [f"{kind} {moves}".strip() for kind, moves, *_ in actions], "times": [row[-1] for row in actions]}
    if dealt is None:
        return facts | logged
    start = Dealt(*dealt)
    try:
        log = [Action(ActionKind(kind), parse_moves(moves), automatic, 0) for kind, moves, automatic, _ in actions]
        before = parse_moves(lead_in)
        line = before + Game.resume(play(opening(start), before), log).line()
    except (ValueError, LookupError, TypeError, AttributeError):
        return facts | {"withheld": str(GameRefused.GAME_DAMAGED())}
    hidden = {"withheld": "The deal of an unfinished game has hidden cards."}
    return facts | {"moves": list(map(str, line))} | logged | ({"deal": json.loads(start.deal)} if finished else hidden)
