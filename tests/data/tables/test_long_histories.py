"""What a turn, a deal and an ending read does not grow with a player's games. It counts SQLite's steps, not time."""

import sqlite3
from contextlib import closing

import pytest

from data.rows import columns, marks
from data.tables import badges, contests, games, history
from data.tables.games import GameRow

GAME = GameRow(0, 1, "casual", None, "klondike", "easy", 1, "", 0, 0, 100, 0, None, moves=9)


class Counting:
    def __init__(self, connection):
        self.connection, self.steps = connection, 0
        connection.set_progress_handler(self.step, 10)

    def step(self):
        self.steps += 1

    async def fetch(self, sql, *values):
        return self.connection.execute(sql, values).fetchall()

    async def fetch_one(self, sql, *values):
        return self.connection.execute(sql, values).fetchone()


@pytest.mark.parametrize("statuses", [("won", "resigned", "open"), ("resigned", "open")])
async def test_ten_times_the_games_cost_no_more(migrated_file, statuses):
    with closing(sqlite3.connect(migrated_file)) as source, closing(sqlite3.connect(":memory:")) as connection:
        source.backup(connection)
        db, costs = Counting(connection), []
        for numbers in (range(1, 500), range(500, 5000)):
            rows = [
                GAME._replace(
                    id=each, deal_key=each, number=each, updated_at=each, status=statuses[each % len(statuses)]
                )
                for each in numbers
            ]
            connection.executemany(f"INSERT INTO games ({columns(GameRow)}) VALUES ({marks(GAME)})", rows)
            cost = {}
            for query, *arguments in (
                (games.open_games, 1, 0),
                (games.numbers_played, 1, "klondike", [3, 4]),
                (games.shortest_other_win, GAME),
                (games.recently_finished, 1, 1),
                (games.verdicts, 1, 100),
                (badges.feats, 1, 50, 100),
                (history.tries, 1, 7),
                (contests.find, contests.Viewer(2, 9, 0), GAME),
            ):
                db.steps = 0
                await query(db, *arguments)
                cost[query.__name__] = db.steps
            costs.append(cost)
    assert [name for name, steps in costs[1].items() if steps > 1.2 * costs[0][name] + 2] == []
