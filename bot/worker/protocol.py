"""What passes between the bot and its worker: pickled values, each after its length, on the worker's standard pipes."""

import pickle
import struct
from enum import StrEnum
from typing import NamedTuple

LENGTH = struct.Struct(">I")
READY = "ready"  # sent once the worker can do every job, and then each second as a sign of life


class Lane(StrEnum):
    """Each lane runs one job at a time on a thread of its own, so a quick job never waits for a slow one."""

    HINT = "hint"
    SOLVE = "solve"
    HINDSIGHT = "hindsight"
    BACKGROUND = "background"
    REVIEW = "review"
    COACHS_GAME = "coach's game"
    SPARE_TIME = "spare time"  # it stands still while any other lane works


class Request(NamedTuple):
    lane: Lane
    job: str  # a key of `jobs.JOBS`
    arguments: tuple[object, ...]


class Reply(NamedTuple):
    lane: Lane
    value: object
    fault: str | None = None  # a traceback


def frame(message: object) -> bytes:
    body = pickle.dumps(message)
    return LENGTH.pack(len(body)) + body
