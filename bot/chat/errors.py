"""What a player is told when something cannot be done, with the natural next step."""

from bot.chat.markup import clock_time, from_now
from bot.chat.refusals import ChatRefused
from bot.chat.screen import Component, Screen, Style, button, press_id, row
from bot.core.failures import Cause, Failure
from bot.core.refusals import Trouble
from bot.errors import RefusedError
from bot.game.refusals import DamagedGameError, GameRefused, NoGameError, OtherGameError, SecretError, TaskOverError
from solitaire.words.message import Wordings, word_message
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate, trc

# The chat's words for a refusal, which add the next step.
WORDINGS: Wordings = {
    GameRefused.NOT_YOUR_GAME: mark("That is somebody else's game. Start your own with /play."),
}


def _with_way_back(text: str) -> Screen:
    return Screen(text, [row(button(trc("button", "Open my game"), press_id("resume"), Style.BLUE))])


def unknown_control() -> Screen:
    return _with_way_back(translate(ChatRefused.UNKNOWN_CONTROL()))


def unexpected(interaction_id: int) -> Screen:
    reference = tr("Reference {number}", number=interaction_id)
    return _with_way_back(f"{translate(Trouble.UNEXPECTED())}\n-# {reference}")


def failure_screen(failure: Failure, interaction_id: int) -> Screen:
    return unexpected(interaction_id) if failure.cause is Cause.UNEXPECTED else Screen(translate(failure.message))


def close_button(error: DamagedGameError) -> Component:
    return button(trc("button", "Close that game"), press_id("close", error.game_id), Style.RED)


def refusal_screen(error: RefusedError, wordings: Wordings) -> Screen:
    text = word_message(error.message, wordings)
    if isinstance(error, SecretError):
        unlocks = tr("It unlocks at {time} ({when}).", time=clock_time(error.until), when=from_now(error.until))
        return Screen(f"{text} {unlocks}")
    if isinstance(error, DamagedGameError):
        return Screen(text, [row(close_button(error), button(trc("button", "Games"), press_id("games")))])
    if isinstance(error, TaskOverError):
        ending = button(trc("button", "See how it ended"), press_id("open", error.game_id), Style.GREEN)
        return Screen(text, [row(ending)])
    if isinstance(error, NoGameError | OtherGameError):
        new = (
            button(trc("button", "New game"), press_id("new-usual"), Style.GREEN)
            if isinstance(error, NoGameError)
            else None
        )
        return Screen(text, [row(new, button(trc("button", "Games"), press_id("games")))])
    return Screen(text)
