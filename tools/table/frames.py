"""Writes the page's types, frames.d.ts, from the requests and frames that the server has.

python -m tools.table.frames [--check]
"""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args, get_type_hints

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema

from bot.table.frames import Failed, Goodbye, PositionFrame, Showing, Update
from bot.table.requests import OWN_ANSWERS
from bot.table.show_frames import Beat, ShowFrame, TurnedAway
from tools.idle import idle_app
from tools.releases import ROOT

TYPES = Path(__file__).with_suffix(".d.ts")
_BANNER = "// Made by `python -m tools.table.frames`. Change the Python, and run that again."


class _Untitled(GenerateJsonSchema):
    """Each title would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema() -> str:
    parts = asyncio.run(idle_app()).table_parts()
    answers = OWN_ANSWERS | {
        request: get_args(get_type_hints(handler)["return"])[0] for request, handler in parts.requests.handlers.items()
    }
    types = [(name, request) for request in answers for name in get_args(request.model_fields["type"].annotation)]
    request_by_type: dict[str, Any] = dict(types)
    answer_by_type: dict[str, Any] = {name: answers[request] for name, request in types}
    contexts: dict[str, Any] = {each.__name__: get_type_hints(make)["return"] for each, make in parts.contexts.items()}
    whole = create_model(
        "Protocol",
        requests=create_model("Requests", **request_by_type),
        answers=create_model("Answers", **answer_by_type),
        contexts=create_model("Contexts", **contexts),
        showing=Showing,
        position=PositionFrame,
        unasked=Update | Failed | Goodbye,
        watched=ShowFrame | Beat | TurnedAway,
    ).model_json_schema(schema_generator=_Untitled)

    named = whole["$defs"]
    del whole["properties"]["contexts"]
    whole["required"].remove("contexts")
    named["ContextFrame"] = {"anyOf": list(named.pop("Contexts")["properties"].values())}
    for request in answers:  # the page's connection numbers them
        del named[request.__name__]["properties"]["id"]
        named[request.__name__]["required"].remove("id")
    # The converter reads an older draft, whose tuples have `items`. To the page, everything is a frame.
    return re.sub(r'(?<=[a-z])Frame"', '"', json.dumps(whole).replace('"prefixItems"', '"items"'))


def typescript() -> str:
    converter = ROOT / "node_modules" / ".bin" / "json2ts"
    command = [str(converter), "--no-additionalProperties", "--bannerComment", _BANNER]
    return subprocess.run(command, input=schema(), stdout=subprocess.PIPE, text=True, check=True).stdout


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TYPES.write_text(typescript(), "utf-8")
    elif TYPES.read_text("utf-8") != typescript():
        sys.exit(f"{TYPES.name} is out of date. Run python -m tools.table.frames.")
