"""What a database URL means: a SQLite file or a PostgreSQL server."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from platformdirs import user_data_path

from data.database import StorageError

FORMS = "use a file path, sqlite:///path or postgresql://user:password@host/name"
_LOGIN = re.compile(r"\b(host|dbname|password)=|:[^/\\]*@")
_HOST_AND_NAME = re.compile(r"[\w.-]{2,}:\d+(/|$)|(localhost|[\w-]+(\.[\w-]+){2,})/")


def data_folder() -> Path:
    return user_data_path("thieves", appauthor=False)


def default_url() -> str:
    return str(data_folder() / "thieves.db")


def is_postgres(url: str) -> bool:
    return url.lower().startswith(("postgresql://", "postgres://"))


def sqlite_path(url: str) -> Path:
    """As in SQLAlchemy and Django, `sqlite:///a.db` is relative and `sqlite:////srv/a.db` is absolute."""
    if url.lower().startswith("sqlite:///"):
        url = url[len("sqlite:///") :]
    elif scheme := re.match(r"[\w+.-]{2,}:/|(sqlite|postgres|postgresql):", url, re.IGNORECASE):
        raise StorageError(f"a database address that starts with {scheme[0]!r} is not understood; {FORMS}")
    elif _LOGIN.search(url) or (_HOST_AND_NAME.match(url) and not Path(url).exists()):
        raise StorageError(f"the database address looks like a server's but has no scheme; {FORMS}")
    if url in ("", ":memory:"):
        raise StorageError(f"the database needs a file, so that games outlive a restart; {FORMS}")
    try:
        return Path(url).expanduser().absolute()
    except RuntimeError:
        raise StorageError(f"the home folder in {url} does not exist; give the full path") from None


def check_url(url: str) -> None:
    """Raise StorageError, without repeating any password, unless the URL is well formed."""
    if not is_postgres(url):
        sqlite_path(url)
        return
    advice = "in a password, write @ as %40, / as %2F, ? as %3F, # as %23 and [ as %5B"
    try:
        parts = urlsplit(url)
    except ValueError:
        raise StorageError(f"the PostgreSQL address cannot be read; {advice}") from None
    ports = re.findall(r":([^,]*)", re.sub(r"\[.*?]", "", parts.netloc.rpartition("@")[2]))
    stray_at = parts.netloc.count("@") > 1 or "@" in parts.path or "@" in parts.query.partition("=")[0]
    if stray_at or parts.fragment or not all(port.isdecimal() and int(port) < 65536 for port in ports):
        raise StorageError(f"the PostgreSQL address has no clear host and port; {advice}")


def describe(url: str) -> str:
    """The database's name for a message, without user or password."""
    if not is_postgres(url):
        return str(sqlite_path(url))
    parts = urlsplit(url)
    return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


def passwords(url: str) -> set[str]:
    """Every spelling of the URL's password, for keeping it out of logs."""
    if not is_postgres(url):
        return set()
    parts = urlsplit(url)
    found = [parts.password, *re.findall(r"password=([^&]+)", parts.query)]
    return {spelling for password in found if password for spelling in (password, unquote(password))}


def state_folder(url: str) -> Path:
    """Where this installation's other files go: beside its database, if that is a file."""
    return data_folder() if is_postgres(url) else sqlite_path(url).parent


def backup_folder(url: str) -> Path:
    return state_folder(url) / "backups"
