import hashlib
import re
import subprocess
import sys
from collections import Counter

import pytest

from data.puzzle_bank import FOLDER, PUZZLE_GAMES, entries, find
from solitaire.engine import play
from solitaire.puzzles.themes import Theme
from solitaire.solver.solving import solve
from tests.solitaire.puzzles.checks import check_promises, distance, sample
from tests.support import ROOT

# The first so many ids of each game. Players' histories and posts hold them, so add to a bank but never rebuild it.
RELEASED = {
    "forty-thieves": (3001, "1179f01d0831a0be"),
    "forty-and-eight": (1000, "44e8cee14bbee6e5"),
    "josephine": (1001, "ce2de06137f60d10"),
    "eight-off": (1002, "af62b20ce635dfe4"),
    "freecell": (1003, "d9b74629558b7439"),
}
every_game = pytest.mark.parametrize("rules", PUZZLE_GAMES, ids=lambda rules: rules.slug)


def of(rules):
    return [entry for entry in entries() if entry.slug == rules.slug]


@every_game
def test_released_ids_stay(rules):
    count, digest = RELEASED[rules.slug]
    assert hashlib.sha256(" ".join(entry.id for entry in of(rules)[:count]).encode()).hexdigest()[:16] == digest


def test_the_bank_is_small_and_its_ids_are_easy_to_type():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_000_000
    assert all(re.fullmatch("[b-z][b-z2-9]{7}", entry.id) for entry in entries())
    name = entries()[0].id
    assert find(f" {name.upper()} ").id == name
    assert [find(other) for other in ("", "deal", "12345678", name[:-1])] == [None] * 4


def bands(listed):
    return Counter(min(entry.rating, 2399) // 200 * 200 for entry in listed)


@every_game
def test_each_game_has_plenty_and_some_for_every_strength(rules):
    assert len(of(rules)) >= (3000 if rules.slug == "forty-thieves" else 1000)
    assert sorted(bands(of(rules))) == list(range(400, 2400, 200))


def test_no_band_of_ratings_is_thin():
    assert min(bands(entries()).values()) >= 250


def test_there_are_puzzles_of_every_theme():
    themes = Counter(theme for entry in entries() for theme in entry.themes)
    assert min(themes[theme] for theme in Theme) >= 100


@every_game
def test_some_puzzles_keep_their_promises(rules):
    listed = {entry.id: entry for entry in of(rules)}
    for puzzle in sample(rules, 5):
        check_promises(puzzle)
        assert listed[puzzle.id] == (puzzle.id, rules.slug, puzzle.rating, puzzle.themes, len(puzzle.solution))
    for puzzle in sample(rules, 3, range(3, 5)):
        assert distance(puzzle.position, puzzle.goal, len(puzzle.solution) - 1) is None


@pytest.mark.long
@every_game
def test_all_do(rules):
    for entry in of(rules):
        check_promises(find(entry.id))


@pytest.mark.long
@every_game
def test_brute_force_finds_nothing_shorter_and_the_solver_wins_afterwards(rules, compiled):
    for puzzle in sample(rules, 20, range(5, 7)):
        assert distance(puzzle.position, puzzle.goal, len(puzzle.solution) - 1) is None
    for puzzle in sample(rules, 50):
        assert solve(play(puzzle.position, puzzle.solution), 1_000_000).moves


def test_a_shipped_puzzle_and_its_hint_need_no_solver():
    script = (
        "import sys; from data.puzzle_bank import entries, find; from solitaire.puzzles.search import shortest;"
        "p = find(entries()[0].id); assert shortest(p.position, p.position, p.goal, 12);"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
