import json

import pytest

from bot.cli import main
from data import puzzle_bank
from solitaire.engine import play
from solitaire.games import EIGHT_OFF
from solitaire.moves import parse_moves
from solitaire.puzzles.goals import goal_from_json, is_reached
from solitaire.puzzles.rating import LEVELS
from solitaire.records import parse_record
from solitaire.rules import Level


@pytest.fixture
def thieves(capsys):
    """The exit status, the lines printed and standard error."""

    def run(command):
        with pytest.raises(SystemExit) as ended:
            main(command.split())
        out, err = capsys.readouterr()
        return ended.value.code, out.splitlines(), err

    return run


def check(written, level):
    assert written.keys() == {"id", "game", "deal", "moves", "goal", "solution", "rating", "themes"}
    record = parse_record(written)
    start = play(record.deal.start(record.rules), record.moves)
    assert is_reached(goal_from_json(written["goal"]), start, play(start, parse_moves(" ".join(written["solution"]))))
    assert record.rules == EIGHT_OFF and written["rating"] in LEVELS[level] and written["themes"]


@pytest.mark.parametrize("level", Level)
def test_shipped_puzzles_are_records_under_the_usual_rules(thieves, level):
    status, lines, err = thieves(f"puzzle eight-off --level {level} --count 12")
    assert (status, len(set(lines)), err) == (0, 12, "")
    for written in map(json.loads, lines):
        check(written, level)
        assert puzzle_bank.find(written["id"]).to_json() == written


def test_fresh_ones_are_in_no_bank(thieves, compiled):
    status, lines, _ = thieves("puzzle eight-off --fresh --count 2 --level easy")
    assert (status, len(set(lines))) == (0, 2)
    for written in map(json.loads, lines):
        check(written, Level.EASY)
        assert puzzle_bank.find(written["id"]) is None


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("puzzle frecel9", "no game is called"),
        ("puzzle klondike", "Klondike has no puzzles; they are for forty-thieves, forty-and-eight"),
        ("puzzle klondike --fresh", "Klondike has no puzzles"),
        ("puzzle freecell --level fiendish9", "the levels are easy, normal, hard, random"),
        ("puzzle freecell --count 0", "--count must be from 1"),
        ("puzzle freecell --level hard --count 9999", "hard puzzles of FreeCell, fewer than --count 9999; --fresh"),
        ("puzzle-bank freecell yukon", "Yukon has no puzzles"),
    ],
)
def test_bad_input_is_explained_in_a_line(thieves, command, said):
    status, lines, err = thieves(command)
    assert (status, lines, err.count("\n")) == (1, [], 1) and said in err


@pytest.mark.long
def test_a_bank_is_extended_and_keeps_what_it_had(thieves, compiled, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzle_bank, "FOLDER", tmp_path)
    assert thieves("puzzle-bank freecell --count 1")[0] == 0
    first = [puzzle_bank.find(entry.id) for entry in puzzle_bank.entries()]
    assert thieves("puzzle-bank freecell --count 1")[1] == [f"freecell: {len(first)} puzzles, 0 of them new"]
    assert thieves(f"puzzle-bank freecell --count {len(first) + 1}")[0] == 0
    both = [puzzle_bank.find(entry.id) for entry in puzzle_bank.entries()]
    assert first and both[: len(first)] == first and both[-1].deal != first[0].deal


@pytest.mark.long
def test_a_bank_that_cannot_be_written_says_so(thieves, compiled, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzle_bank, "FOLDER", tmp_path / "missing")
    status, _, err = thieves("puzzle-bank freecell --count 1")
    assert status == 1 and "cannot write" in err
