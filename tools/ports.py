"""Loopback ports."""

import secrets
import socket
from contextlib import suppress

_NEVER_HANDED_OUT = range(12_000, 32_000)  # the system could give one of its own to any socket before we use it


def free_port() -> int:
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := secrets.choice(_NEVER_HANDED_OUT))):
            return port
