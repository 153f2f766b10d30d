"""`thieves doctor` and `thieves health`."""

import asyncio
from http.client import HTTPConnection, HTTPException

import typer

from bot.errors import OperatorError, SettingsError
from bot.logs import one_line
from bot.settings import load_settings

HEALTH_PATIENCE = 4.0
COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


def doctor() -> None:
    """Check the settings, token, database and solver, and say how to mend each. It changes nothing."""
    from bot.ops.doctor import findings

    async def report() -> bool:
        failed = False
        async for finding in findings():
            verdict = typer.style(f"{finding.verdict:8}", fg=COLOURS[finding.verdict])
            typer.echo(f"{verdict} {finding.subject:9} {one_line(finding.text)}")
            failed |= finding.verdict == "failed"
        return failed

    if asyncio.run(report()):
        raise typer.Exit(1)


def health() -> None:
    """Ask the running bot how it is, through HEALTH_PORT. Exits 0 if it can play."""
    settings = load_settings()
    if settings.health_port is None:
        raise SettingsError("HEALTH_PORT is not set, so the bot has no health endpoint")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.health_host, settings.health_host)
    connection = HTTPConnection(host, settings.health_port, timeout=HEALTH_PATIENCE)
    try:
        connection.request("GET", "/health")
        response = connection.getresponse()
        typer.echo(one_line(response.read(1000).decode(errors="replace")))
    except (OSError, HTTPException) as error:
        raise OperatorError(f"no bot answers on {host}:{settings.health_port} ({error})") from error
    finally:
        connection.close()
    if response.status != 200:
        raise typer.Exit(1)
