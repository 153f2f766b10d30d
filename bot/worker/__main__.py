"""The solver's process, which the bot starts. Run it yourself only with --warm."""

import argparse
import ctypes
import gc
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from bot.worker.protocol import LENGTH, READY, Lane, Reply, Request, frame
from bot.worker.spare_time import TRAFFIC

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
# A hint needs the interpreter several times, and by default would wait 5 ms for another lane each time.
_SWITCH_SECONDS = 0.0002


def _lower_priority() -> None:
    if sys.platform == "win32":
        windows = ctypes.windll.kernel32
        windows.SetPriorityClass(ctypes.c_void_p(windows.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(10)  # not the idle class, in which other work on a busy host would starve hints and dailies


def _listen(requests: BinaryIO, lanes: dict[Lane, SimpleQueue[Request]]) -> None:
    """Hand out requests until the pipe closes, which it does however the bot ends."""
    try:
        while header := requests.read(LENGTH.size):
            request = pickle.loads(requests.read(*LENGTH.unpack(header)))
            if request.lane is not Lane.SPARE_TIME:
                TRAFFIC.arrive()
            lanes[request.lane].put(request)
    finally:
        os._exit(0)


def _work(lane: SimpleQueue[Request], replies: SimpleQueue[bytes]) -> None:
    from bot.worker.jobs import JOBS

    while True:
        request = lane.get()
        try:
            replies.put(frame(Reply(request.lane, JOBS[request.job](*request.arguments))))
        except Exception:
            replies.put(frame(Reply(request.lane, None, traceback.format_exc())))
        if request.lane is not Lane.SPARE_TIME:
            TRAFFIC.leave()


def _speak(replies: SimpleQueue[bytes], pipe: BinaryIO) -> None:
    try:
        while True:
            pipe.write(replies.get())
            pipe.flush()
    finally:
        os._exit(0)  # the bot has gone


def _release_memory() -> None:
    """Hand back what compiling has freed. glibc would keep it, and the lanes' threads could not use it."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


def serve() -> None:
    # Ctrl-C reaches the whole process group, and it is for the bot to say when its worker stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # The pipes get descriptors of their own: nothing that a library prints or reads can then touch them.
    requests, pipe = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    lanes = {lane: SimpleQueue[Request]() for lane in Lane}
    replies = SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(requests, lanes), daemon=True).start()
    threading.Thread(target=_speak, args=(replies, pipe), daemon=True).start()
    from bot.worker.jobs import warm_up

    for lane in lanes.values():
        threading.Thread(target=_work, args=(lane, replies), daemon=True).start()
    # The bot holds back each job until its stage is reported, so no lane waits for numba's one compiler lock.
    warm_up(lambda progress: replies.put(frame(progress)))
    _release_memory()
    while True:
        replies.put(frame(READY))
        time.sleep(1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bot.worker", description=__doc__)
    parser.add_argument("--warm", action="store_true", help="compile the solver into its cache, and exit")
    if parser.parse_args().warm:
        from bot.worker.jobs import warm_up

        warm_up()
    else:
        serve()


if __name__ == "__main__":
    main()
