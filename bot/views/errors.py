"""What a player is told when something cannot be done, with the natural next step."""

from bot.services.errors import DamagedGameError, NoGameError, OtherGameError, RefusedError, SecretError
from bot.services.failures import Cause, Failure
from bot.services.messages import Trouble
from bot.views._wording import say
from bot.views.screen import Component, Screen, Style, button, press_id, row
from bot.views.words import clock_time, from_now

BUSY = Screen(say(Trouble.BUSY()))
UNKNOWN_CONTROL = Screen(
    "That control is not one this bot knows.", [row(button("Open my game", press_id("resume"), Style.BLUE))]
)
STORAGE_DOWN = Screen(say(Trouble.STORAGE_DOWN()))


def unexpected(interaction_id: int) -> Screen:
    return Screen(f"{say(Trouble.UNEXPECTED())}\n-# Reference {interaction_id}", UNKNOWN_CONTROL.rows)


def failure_screen(failure: Failure, interaction_id: int) -> Screen:
    return unexpected(interaction_id) if failure.cause is Cause.UNEXPECTED else Screen(say(failure.message))


def close_button(error: DamagedGameError) -> Component:
    return button("Close that game", press_id("close", error.game_id), Style.RED)


def refusal_screen(error: RefusedError) -> Screen:
    text = say(error.message)
    if isinstance(error, SecretError):
        return Screen(f"{text} It unlocks at {clock_time(error.until)} ({from_now(error.until)}).")
    if isinstance(error, DamagedGameError):
        return Screen(text, [row(close_button(error), button("Games", press_id("games")))])
    if isinstance(error, NoGameError | OtherGameError):
        new = button("New game", press_id("new-usual"), Style.GREEN) if isinstance(error, NoGameError) else None
        return Screen(text, [row(new, button("Games", press_id("games")))])
    return Screen(text)
