"""What a player is told is a value, which any front end can word."""

import ast
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

from bot.services.drafts import Obstacle
from bot.services.errors import NoGameError, RefusedError, SecretError
from bot.services.messages import Refused
from bot.views import _wording
from bot.views.errors import refusal_screen
from bot.worker.errors import NoAnswer, WorkerDownError
from solitaire._phrase import mark
from solitaire.cards import parse_cards
from solitaire.engine import apply
from solitaire.games import FORTY_THIEVES
from solitaire.messages import MessageKind, worded
from solitaire.moves import column, parse_move
from solitaire.refusals import Need, Why
from solitaire.solver import results
from tests.support import layout

ROOT = Path(__file__).parents[1]
KINDS = {family.__name__: family for family in MessageKind.__subclasses__()}
SOURCES = [path for folder in ("solitaire", "bot/services", "bot/worker") for path in (ROOT / folder).rglob("*.py")]
CARRIERS = re.compile(
    "Refusal|Advice|Terms|Obstacle|_or_obstacle|(Refused|NoGame|OtherGame|LobbyOver|Busy|Worker.*)Error"
)


def calls():
    return [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_no_lower_layer_raises_a_bare_sentence():
    carried = [call for call in calls() if CARRIERS.fullmatch(ast.unparse(call.func))]
    texts = [part.value for call in carried for part in ast.walk(call) if isinstance(part, ast.Constant)]
    assert len(carried) > 80 and [text for text in texts if isinstance(text, str)] == []


def test_every_message_is_given_its_arguments():
    checked = 0
    for call in calls():
        family, _, name = ast.unparse(call.func).partition(".")
        if family in KINDS and name.isidentifier():
            checked += 1
            assert fields(KINDS[family][name].value) <= {keyword.arg for keyword in call.keywords}, name
    assert checked > 100 and results.Purpose in KINDS.values()


def test_only_the_chat_names_its_commands_and_buttons():
    assert [kind for each in KINDS.values() for kind in each if re.search(r"(?i) /\w|press|\*\*", kind.value)] == []
    assert all(fields(text) <= fields(kind.value) for kind, text in _wording._WORDINGS.items())
    error = RefusedError(Refused.RACE_GONE())
    assert (str(error), refusal_screen(error).text) == (
        "That race is gone.",
        "That race is gone. Start one with /race.",
    )


def test_a_refusal_can_be_worded_from_its_arguments():
    message = apply(layout(FORTY_THIEVES, "6C", "7S"), parse_move("1>2")).message
    six, seven, other = parse_cards("6C 7C 7S")
    assert message == "6♣ needs 7♣, but column 2 ends in 7♠." and message.kind is Why.DOES_NOT_BUILD
    assert message.arguments == {"card": six, "needs": (seven,), "pile": column(2), "end": other}
    assert worded(message, {Why.DOES_NOT_BUILD: mark("{card} no va sobre {end}.")}) == "6♣ no va sobre 7♠."
    assert [Need.FREE_CELLS(count=count) for count in (1, 2)] == ["1 free cell", "2 free cells"]


@pytest.mark.parametrize(
    "error",
    [
        NoGameError(Refused.GAME_OVER()),
        SecretError(5.0),
        Obstacle(Why.NO_STOCK(game=FORTY_THIEVES)),
        WorkerDownError(NoAnswer.DOWN()),
    ],
    ids=lambda error: type(error).__name__,
)
def test_an_error_crosses_between_processes(error):
    crossed = pickle.loads(pickle.dumps(error))
    assert (type(crossed), str(crossed), vars(crossed)) == (type(error), str(error), vars(error))
    assert (crossed.message.kind, crossed.message.arguments) == (error.message.kind, error.message.arguments)


def test_plain_text_is_still_taken():
    assert refusal_screen(RefusedError("No {way}.")).text == "No {way}."
