"""Record files: any bytes give whole, playable records or a one-line error."""

import gzip
import json
import tempfile
from contextlib import suppress

from bot.cli.files import read_records
from fuzz.runner import run
from solitaire.dealing import numbered_deal
from solitaire.engine import legal_moves, play
from solitaire.games import EIGHT_OFF, GAMES, KLONDIKE
from solitaire.records import Record, RecordError
from solitaire.refusals import IllegalMoveError

_RECORDS = [
    {"game": rules.slug, "level": "easy", "deal": numbered_deal(rules, 1).to_json(), "moves": [move]}
    for rules, move in ((KLONDIKE, "d"), (EIGHT_OFF, "1>c"), (GAMES["san-juan-hill"], "d"))
]
_LINES = [json.dumps(record) + "\n" for record in _RECORDS]
SEEDS = (
    *(line.encode() for line in _LINES),
    json.dumps(_RECORDS[:2], indent=1).encode("utf-8-sig"),
    _LINES[0].encode("utf-16"),
    gzip.compress(_LINES[0].encode(), mtime=0),
)


def check(data: bytes) -> None:
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        try:
            for record in read_records(file.name):
                _check_record(record)
        except RecordError as error:
            assert str(error).isprintable()
            assert len(str(error)) < 300


def _check_record(record: Record) -> None:
    start = record.deal.start(record.rules)
    in_play = sum(map(len, start.columns)) + len(start.stock) + sum(map(bool, start.cells))
    assert start.home + in_play == record.rules.cards
    for move in legal_moves(start):
        play(start, [move])
    with suppress(IllegalMoveError):
        play(start, record.moves)


if __name__ == "__main__":
    run(check, SEEDS, ["bot.cli.files", "solitaire.records"])
