"""Findings as JSON, which is how they are stored and exported."""

import json
from dataclasses import astuple
from itertools import groupby
from typing import Any

from solitaire.cards import CARDS_BY_CODE, Card
from solitaire.moves import Pile, parse_moves, parse_pile, spell_moves
from solitaire.solver.review.consequences import Consequence
from solitaire.solver.review.findings import Findings, Gap, Kind, Slip
from solitaire.words.message import Message


def spell_findings(findings: Findings) -> str:
    """Each chance comes with the number of positions in a row that have it."""
    slips = [
        [slip.move, spell_moves(slip.better), slip.loss, slip.kind, _spell_reason(slip.why)] for slip in findings.slips
    ]
    chances = [[chance, len(list(run))] for chance, run in groupby(findings.chances)]
    gap = findings.gap and astuple(findings.gap)
    return json.dumps({"chances": chances, "slips": slips, "gap": gap}, separators=(",", ":"))


def parse_findings(text: str) -> Findings:
    """Raises `ValueError` on anything that `spell_findings` did not write."""
    try:
        found = json.loads(text)
        return Findings(
            tuple(chance for chance, count in found["chances"] for _ in range(count)),
            tuple(
                Slip(move, parse_moves(better), loss, _parse_reason(why), Kind(kind))
                for move, better, loss, kind, why in found["slips"]
            ),
            found["gap"] and Gap(*found["gap"]),
        )
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"these are not findings: {error!r}") from None


def _spell_reason(reason: Message) -> dict[str, object]:
    return {"is": reason.kind.name} | {name: _spell(value) for name, value in reason.arguments.items()}


def _spell(value: object) -> object:
    if isinstance(value, Message):
        return _spell_reason(value)
    if isinstance(value, Card):
        return value.code
    return str(value) if isinstance(value, Pile) else value


def _parse_reason(spelled: dict[str, Any]) -> Message:
    return Consequence[spelled["is"]](**{name: _parse(value) for name, value in spelled.items() if name != "is"})


def _parse(value: object) -> object:
    if isinstance(value, dict):
        return _parse_reason(value)
    return CARDS_BY_CODE.get(value) or parse_pile(value) if isinstance(value, str) else value
