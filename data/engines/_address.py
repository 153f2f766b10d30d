"""A PostgreSQL address as hosting services print it, for libpq, turned into what asyncpg takes."""

import logging
import os
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

_log = logging.getLogger(__name__)

# They are for other clients. asyncpg would send them to the server, which knows none of them.
_IGNORED = ("keepalives", "tcp_user_timeout", "gssencmode", "pgbouncer", "connection_limit", "pool_timeout", "supa")


def connection_arguments(url: str, timeout: float) -> dict[str, Any]:
    address, _, _ = url.partition("?")
    options = {name: value for name, value in parse_qsl(urlsplit(url).query) if not name.startswith(_IGNORED)}
    arguments: dict[str, Any] = {"timeout": float(options.pop("connect_timeout", 0)) or timeout}
    mode, root = (options.get(name) or os.environ.get(f"PG{name.upper()}") for name in ("sslmode", "sslrootcert"))
    if options.pop("channel_binding", None) == "require" and mode != "verify-full":
        _log.warning("The PostgreSQL driver has no channel binding; sslmode=verify-full guards against the same attack")
    has_own_root = root or Path("~/.postgresql/root.crt").expanduser().exists()
    if root == "system" or (mode == "verify-full" and not has_own_root):
        arguments["ssl"] = context = ssl.create_default_context()  # the system's authorities, and the host's name
        if certificate := options.get("sslcert"):
            context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword"))
        options = {name: value for name, value in options.items() if not name.startswith("ssl")}
    return arguments | {"dsn": f"{address}?{urlencode(options)}" if options else address}
