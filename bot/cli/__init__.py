"""The `thieves` command."""

import io
import sys
from importlib import import_module

import typer

# Each command is the function of that name in a module here, which is imported only when it is needed.
MODULES = {
    "run": "run",
    "demo": "demo",
    "deal": "records",
    "replay": "records",
    "render": "records",
    "solve": "solve",
    "review": "review",
    "puzzle": "puzzle",
    "bank": "bank",
    "puzzle-bank": "puzzle",
    "backup": "storage",
    "restore": "storage",
    "copy": "storage",
    "status": "storage",
    "doctor": "checks",
    "health": "checks",
}


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"thieves {version('thieves')}")
        raise typer.Exit


def _root(
    version: bool = typer.Option(False, "--version", callback=_show_version, help="Show the version and exit."),
) -> None:
    """Forty Thieves solitaire and its relatives, as a Discord bot."""


def _explained_errors() -> tuple[type[Exception], ...]:
    """Those whose message says all that the user needs."""
    from bot.errors import OperatorError
    from data.database import StorageError
    from solitaire.records import RecordError
    from solitaire.refusals import IllegalMoveError

    return OperatorError, StorageError, RecordError, IllegalMoveError


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows code page has no suit symbols.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Typer's own tracebacks can show local variables, the token among them.
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in [name for name in arguments[:1] if name in MODULES] or MODULES:
        app.command(name)(getattr(import_module(f"bot.cli.{MODULES[name]}"), name.replace("-", "_")))
    try:
        app(arguments, prog_name="thieves")
    except Exception as error:
        if not isinstance(error, _explained_errors()):
            raise
        from bot.logs import one_line, without_secrets

        typer.echo(f"thieves: {one_line(without_secrets(str(error)))}", err=True)
        sys.exit(1)
