"""Taps per single move when solver lines are played through the board's controls: python -m benchmarks.tapping"""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

import typer

from bot.worker.client import Worker
from data.bank import shipped
from solitaire.assists.skip import skip_stops
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import FORTY_THIEVES
from solitaire.moves import DRAW, WASTE, Move
from solitaire.position import Position, visible
from solitaire.rules import GRADED_LEVELS
from tools.players.tapping import Press, winning_presses


def _stops(start: Position, line: Sequence[Move]) -> Iterator[tuple[bool, bool]]:
    """Wherever a line stops drawing: whether Skip would draw on, and whether the line plays the waste card there."""
    position = start
    for index, move in enumerate(line):
        position = play(position, [move])
        between_draws = list(takewhile(lambda each: each != DRAW, line[index + 1 :]))
        if move == DRAW and position.stock and between_draws:
            yield not skip_stops(visible(position)), any(each.source == WASTE for each in between_draws)


async def _play_banked(deals: int) -> tuple[list[list[Press]], list[tuple[bool, bool]]]:
    numbers = [deal.number for level in GRADED_LEVELS for deal in shipped(FORTY_THIEVES.slug, level)[:deals]]
    worker = Worker()
    await worker.start()
    try:
        starts = [numbered_deal(FORTY_THIEVES, each).start(FORTY_THIEVES) for each in numbers]
        stops = [stop for start in starts for stop in _stops(start, (await worker.solve(0, start)).moves)]
        return [await winning_presses(worker, start) for start in starts], stops
    finally:
        await worker.close()


def main(deals: int = 20) -> None:
    """Win the first banked Forty Thieves deals of each level."""
    games, stops = asyncio.run(_play_banked(deals))
    everything, followed = [press for game in games for press in game], len(games)
    moves, taps = sum(press.moves for press in everything), sum(press.taps for press in everything)
    print(f"{followed} games of {moves / followed:.0f} moves")
    print(f"{taps / moves:.3f} taps and {len(everything) / moves:.3f} round trips a move")
    buried = [plays_it for passes, plays_it in stops if passes]
    print(f"Skip passes {len(buried)} of {len(stops)} stopping points; at {sum(buried)}, the line plays the waste card")
    print({verb: round(times / followed, 1) for verb, times in Counter(press.verb for press in everything).items()})


if __name__ == "__main__":
    typer.run(main)
