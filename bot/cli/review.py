"""`thieves review`: the chances and the mistakes of each record."""

import json
from dataclasses import asdict

import typer

from bot.cli.files import read_records
from bot.cli.records import File
from solitaire.engine import play
from solitaire.records import RecordError
from solitaire.refusals import IllegalMoveError

_DIGITS = 4


def review(file: File) -> None:
    """Print each record's chance of winning after every move, from what the player could see, and its mistakes."""
    for number, record in enumerate(read_records(file), 1):
        try:
            play(start := record.deal.start(record.rules), record.moves)
        except IllegalMoveError as error:
            raise RecordError(f"record {number}: {error}") from None
        # Imported here so that the other commands start, and a bad file is refused, without numba.
        from solitaire.solver.review.mistakes import review as find_mistakes

        findings = find_mistakes(start, record.moves)
        mistakes = [
            {
                "move": each.move,
                "better": list(map(str, each.better)),
                "loss": round(each.loss, _DIGITS),
                "why": str(each.why),
                "kind": each.kind,
            }
            for each in findings.mistakes
        ]
        chances = [round(chance, _DIGITS) for chance in findings.chances]
        gap = {"gap": asdict(findings.gap)} if findings.gap else {}
        typer.echo(json.dumps({"chances": chances, "mistakes": mistakes, **gap}))
