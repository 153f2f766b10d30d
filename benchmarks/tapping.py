"""Taps per single move when solver lines are played through the board's controls: python -m benchmarks.tapping"""

import asyncio
from collections import Counter

import typer

from bot.worker.client import Worker
from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from solitaire.rules import GRADED_LEVELS
from tools.players.tapping import Press, winning_presses


async def _play_banked(deals: int) -> list[list[Press]]:
    numbers = [deal.number for level in GRADED_LEVELS for deal in shipped(FORTY_THIEVES.slug, level)[:deals]]
    worker = Worker()
    await worker.start()
    try:
        return [
            await winning_presses(worker, numbered_deal(FORTY_THIEVES, each).start(FORTY_THIEVES)) for each in numbers
        ]
    finally:
        await worker.close()


def main(deals: int = 20) -> None:
    """Win the first banked Forty Thieves deals of each level."""
    games = asyncio.run(_play_banked(deals))
    everything, followed = [press for game in games for press in game], len(games)
    moves, taps = sum(press.moves for press in everything), sum(press.taps for press in everything)
    print(f"{followed} games of {moves / followed:.0f} moves")
    print(f"{taps / moves:.3f} taps and {len(everything) / moves:.3f} round trips a move")
    print({verb: round(times / followed, 1) for verb, times in Counter(press.verb for press in everything).items()})


if __name__ == "__main__":
    typer.run(main)
