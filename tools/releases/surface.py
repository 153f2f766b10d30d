"""What scripts and old messages depend on, read from whichever version of the product is imported."""

import asyncio
import hashlib
import json
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

import typer

from bot.chat.client import ThievesBot
from bot.chat.router import Router
from bot.cli import MODULES
from bot.settings import Settings
from data.engines.schema import shipped_migrations
from tools.idle import idle_app

# A spelling for each type of argument that an id can hold. Numbers count up, so that a swap of two shows.
_SPELLINGS = {"Ref": ["5:2"], "bool": ["1"], "str": ["yukon"], "Rules": ["yukon"], "Pile": ["c3"], "Move": ["3>7x2"]}


def surface(client: ThievesBot) -> dict[str, Any]:
    return {
        "migrations": {
            str(each.version): hashlib.sha256(each.script.encode()).hexdigest() for each in shipped_migrations()
        },
        "settings": sorted(name.upper() for name in Settings.model_fields),
        "command line": {name: _flags(name) for name in MODULES},
        "slash commands": dict(
            pair for each in client.tree.get_commands() for pair in _slash(each.to_dict(client.tree), "/")
        ),
        "ids": {each: meaning_of(client.router, each) for each in _ids(client.router)},
    }


def meaning_of(router: Router, custom_id: str) -> list[str] | None:
    parsed = router.parse(custom_id)
    return parsed and [str(getattr(each, "slug", each)) for each in parsed[1]]


def _flags(name: str) -> dict[str, Any]:
    """Options by each of their spellings, and arguments by their places."""
    app = typer.Typer(add_completion=False)
    app.command()(getattr(import_module(f"bot.cli.{MODULES[name]}"), name.replace("-", "_")))
    found: dict[str, Any] = {}
    parameters = typer.main.get_command(app).params
    for place, each in enumerate(each for each in parameters if each.param_type_name == "argument"):
        found[f"argument {place + 1}"] = {"required": each.required}
    for each in parameters:
        if each.param_type_name == "option":
            spellings = [*each.opts, *each.secondary_opts]
            found |= {flag: {"required": each.required} for flag in spellings}
    return found


def _slash(command: dict[str, Any], prefix: str) -> Iterator[tuple[str, dict[str, Any]]]:
    name, options = prefix + command["name"], {}
    for option in command.get("options", ()):
        if "options" in option:
            yield from _slash(option, f"{name} ")
            continue
        options[option["name"]] = {
            "required": option.get("required", False),
            "type": option["type"],
            **{key: option[key] for key in ("min_value", "max_value", "max_length", "channel_types") if key in option},
            **({"choices": [each["value"] for each in option["choices"]]} if "choices" in option else {}),
        }
    places = {key: sorted(command[key]) for key in ("contexts", "integration_types") if command.get(key)}
    yield name, options | ({"(where)": {"required": False, **places}} if places else {})


def _ids(router: Router) -> Iterator[str]:
    """Each verb with and without its optional arguments, and with each value of an enum."""
    for verb, route in sorted(router.routes.items()):
        ids = [f"1:{verb}"]
        for place, parameter in enumerate(route.parameters):
            if parameter.default is not parameter.empty:
                yield from ids
            kind = (get_args(parameter.annotation) or [parameter.annotation])[0]
            spellings = (_SPELLINGS | {"int": [str(20_000 + place)]}).get(kind.__name__) or list(kind)
            ids = [f"{start}:{spelling}" for start in ids for spelling in spellings]
        yield from ids


if __name__ == "__main__":
    Path(sys.argv[1], "surface.json").write_text(json.dumps(surface(asyncio.run(idle_app()).client), indent=1) + "\n")
