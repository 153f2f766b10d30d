import asyncio
import io
import json
import logging

import pytest

from bot.logs import SafeFormatter, logging_about


def logger(**options):
    stream = io.StringIO()
    log, handler = logging.Logger("thieves"), logging.StreamHandler(stream)
    handler.setFormatter(SafeFormatter({"SESAME.bot"}, **options))
    log.addHandler(handler)
    return log, stream


async def test_each_task_names_its_own_interaction_and_game():
    log, stream = logger()

    async def turn(number):
        with logging_about(interaction=number), logging_about(game=number * 10):
            await asyncio.sleep(0)
            log.info("played")

    await asyncio.gather(turn(1), turn(2))
    log.info("idle")
    assert [line.partition(" ")[2] for line in stream.getvalue().splitlines()] == [
        "INFO thieves interaction=1 game=10: played",
        "INFO thieves interaction=2 game=20: played",
        "INFO thieves: idle",
    ]


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Authorization: Bot SESAME.bot",
        "POST http://127.0.0.1/api/v10/interactions/12/SESAME/callback",
        "url='http://127.0.0.1/api/v10/webhooks/12/SESAME?wait=1'",
        "{'token': 'SESAME', 'type': 3}",
        "bucket aW50ZXJhY3Rpb246SESAME",
        "postgresql://me:SESAME@localhost/thieves",
    ],
)
def test_secrets_stay_out_of_messages_and_tracebacks(text, as_json):
    log, stream = logger(as_json=as_json)
    log.error("failed: %s", text, exc_info=OSError(text))
    assert "SESAME" not in stream.getvalue()
    assert stream.getvalue().count("[hidden]") == 2


@pytest.mark.parametrize("breaker", ["\n", "\r", "\x0b", "\x85", "\u2028", "\x1b[1G", "\u202e", "\ud800"])
def test_a_users_text_cannot_start_a_line(breaker):
    log, stream = logger()
    forged = f"a{breaker}2030-01-01T00:00:00.000Z INFO thieves: all is well"
    log.error("bad move %s", forged, exc_info=ValueError(forged))
    first, *rest = stream.getvalue().splitlines()
    assert first.endswith("all is well")
    assert rest and all(line.startswith("  | ") for line in rest)
    assert all(line.isprintable() for line in (first, *rest))


def test_json_lines():
    log, stream = logger(as_json=True)
    with logging_about(game=2**62 + 1):
        log.warning("two\nlines")
    entry = json.loads(stream.getvalue())
    assert (entry["level"], entry["message"], entry["game"]) == ("WARNING", "two\nlines", str(2**62 + 1))
