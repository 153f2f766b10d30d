"""Settings at the table."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.core.players import Players
from bot.table import protocol as asks
from bot.table.frames import Nothing, PlayerFrame
from bot.table.lists import player_frame
from bot.table.requests import Answer, answers


class ChangeSetting(asks.Numbered):
    type: Literal["set"]
    setting: Literal["autoplay", "four_colour", "run_shortcut", "global_name", "hide_lines"]
    on: bool


class ChooseLanguage(asks.Numbered):
    type: Literal["language"]
    code: Annotated[str, Field(pattern="^[A-Za-z0-9-]{1,20}$")] | None  # none for the player's Discord language


class PlayerAnswer(TypedDict):
    player: PlayerFrame


class PreferencesTable:
    def __init__(self, players: Players) -> None:
        self._players = players

    @answers
    async def change(self, actor: Actor, request: ChangeSetting) -> Answer[PlayerAnswer]:
        return Answer({"player": player_frame(await self._players.change(actor, {request.setting: request.on}))})

    @answers
    async def choose_language(self, actor: Actor, request: ChooseLanguage) -> Answer[Nothing]:
        await self._players.set_language(actor, request.code)
        return Answer({})  # the change is announced, as one from the chat is
