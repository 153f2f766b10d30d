"""A server's results as CSV, for programs, and as a workbook, which opens alike in every country."""

import csv
import heapq
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

import xlsxwriter

from bot.clock import date_of
from bot.core.contests import PUZZLES, contest_of, full_marks
from bot.core.points import points, tries_of_solved
from data.tables.exports import ExportedResult

_WIDTHS = (12, 24, 34, 22, 14, 8, 10, 10, 12)


class _Line(NamedTuple):
    date: date
    game: str
    name: str
    user: str
    cards_home: int
    won: str
    moves: int
    points: int
    status: str


_HEADINGS = [field.replace("_", " ") for field in _Line._fields]


def spreadsheets(batches: Iterable[list[list[Any]]], *, today: int, most: int) -> Iterator[tuple[str, bytes]]:
    results = (ExportedResult(*row) for batch in batches for row in batch)
    latest = heapq.nsmallest(
        most, results, key=lambda each: (-each.day, each.slug, -each.points, -each.home, each.moves)
    )
    lines = [_line(each, today) for each in latest]
    yield "results.csv", _csv(lines)
    yield "results.xlsx", _workbook(lines)


def _line(each: ExportedResult, today: int) -> _Line:
    is_final = each.final or (each.day < today and not each.event)
    status, name = "struck" if not each.counted else "final" if is_final else "in progress", _printable(each.name)
    if each.event:
        game, won = _as_text(f"Event: {_printable(each.event)}"), "yes" if each.won else "no"
        return _Line(
            date_of(each.day), game, name, str(each.player_id), each.home, won, each.moves, each.points, status
        )
    won, earned = "yes" if each.home == full_marks(each.slug) else "no", points(each.slug, each.home, each.moves)
    who = date_of(each.day), str(contest_of(each.slug).name), name, str(each.player_id)
    # Programs rely on these columns, so the day's puzzles use them for the number solved and their tries.
    moves = tries_of_solved(each.home, each.moves) if each.slug == PUZZLES.slug else each.moves
    return _Line(*who, each.home, won, moves, earned, status)


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029]", " ", text)


def _csv(lines: Sequence[_Line]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADINGS)
    # Excel would round a bare 18-digit id.
    writer.writerows(line._replace(name=_as_text(line.name), user=f"id {line.user}") for line in lines)
    return text.getvalue().encode("utf-8-sig", "replace")  # without the BOM, Excel guesses a legacy encoding


def _as_text(name: str) -> str:
    """Stop a name from being read as a formula or a number, even where Excel splits cells at semicolons."""
    name = re.sub(r'(?<=;)(?=[\s"]*[-+=@＝＋－＠])', "'", name)
    return name if name[:1].isalpha() else f"'{name}"


def _workbook(lines: Sequence[_Line]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:  # a temporary file would be a copy on the disk
        sheet = book.add_worksheet("results")
        as_text, as_date = (book.add_format({"num_format": code}) for code in ("@", "yyyy-mm-dd"))
        sheet.write_row(0, 0, _HEADINGS, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(lines), len(_HEADINGS) - 1)
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width)
        for row, line in enumerate(lines, 1):
            for column, value in enumerate(line):
                if isinstance(value, date):
                    sheet.write_datetime(row, column, value, as_date)
                elif not isinstance(value, str):
                    sheet.write_number(row, column, value)
                else:
                    sheet.write_string(row, column, value, as_text)
    return file.getvalue()
