"""Kills the real process at random moments of play, and counts lost and doubled moves: python -m benchmarks.kills"""

import asyncio
from typing import Annotated

import typer

from tools.players.kills import kill_repeatedly


def main(kills: Annotated[int, typer.Option(min=1, max=1000)] = 100) -> None:
    print(f"{kills} kills: {asyncio.run(kill_repeatedly(kills))}")


if __name__ == "__main__":
    typer.run(main)
