"""What a player is told when something cannot be done, with the natural next step."""

from bot.services.errors import NoGameError, OtherGameError, RefusedError, SecretError
from bot.views.screen import Screen, Style, button, press_id, row
from bot.views.words import clock_time, from_now

BUSY = Screen("The bot is very busy, so that was not played. Please try again in a moment.")
UNKNOWN_CONTROL = Screen(
    "That control is not one this bot knows.", [row(button("Open my game", press_id("resume"), Style.BLUE))]
)
STORAGE_DOWN = Screen("The bot cannot reach its database just now. Every move you have seen is safe; try again soon.")


def unexpected(interaction_id: int) -> Screen:
    text = f"Something went wrong on our side. Every move you have seen is safe.\n-# Reference {interaction_id}"
    return Screen(text, UNKNOWN_CONTROL.rows)


def refusal_screen(error: RefusedError) -> Screen:
    if isinstance(error, SecretError):
        return Screen(f"{error} It unlocks at {clock_time(error.until)} ({from_now(error.until)}).")
    if isinstance(error, NoGameError | OtherGameError):
        new = button("New game", press_id("new-usual"), Style.GREEN) if isinstance(error, NoGameError) else None
        return Screen(str(error), [row(new, button("Games", press_id("games")))])
    return Screen(str(error))
