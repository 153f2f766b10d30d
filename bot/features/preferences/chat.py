"""/settings."""

from typing import Literal

from discord import app_commands

from bot.chat import language_option
from bot.chat.cog import Cog, served
from bot.chat.reply import Reply
from bot.chat.router import pressed
from bot.features.preferences.screens import CHOICES, settings_screen
from bot.i18n.catalogues import language_for
from data.tables.players import Setting
from solitaire.words.language import switch_to


class PreferencesCog(Cog):
    @app_commands.command(
        name="settings", description="Language, autoplay, deck colours, text board and who sees your board"
    )
    @app_commands.describe(
        autoplay="Safe sends home only cards that can never be needed",
        deck="Two colours, or one for each suit",
        board="A picture, or text for screen readers",
        visibility="Who sees your casual games",
        global_name="Whether the global leaderboards show your name",
        challenges="Where a challenge to you is sent",
        language="The language of your private replies and your table",
        lines="Whether other members can step through your closed dailies, races and challenges",
    )
    @app_commands.choices(language=language_option.CHOICES)
    @served
    async def settings_command(
        self,
        reply: Reply,
        autoplay: Literal["safe", "off"] | None = None,
        deck: Literal["two-colour", "four-colour"] | None = None,
        board: Literal["picture", "text"] | None = None,
        visibility: Literal["private", "public"] | None = None,
        global_name: Literal["hidden", "shown"] | None = None,
        challenges: Literal["channel", "dm"] | None = None,
        language: str | None = None,
        lines: Literal["hidden", "shown"] | None = None,
    ) -> None:
        if language:
            await self._set_language(reply, language)
        given: dict[Setting, str | None] = {
            "autoplay": autoplay,
            "four_colour": deck,
            "text_board": board,
            "public_board": visibility,
            "global_name": global_name,
            "challenge_dms": challenges,
        }
        on = ("safe", "four-colour", "text", "public", "shown", "dm")
        changes = {setting: value in on for setting, value in given.items() if value}
        if lines:
            changes["hide_lines"] = lines == "hidden"
        await self._change(reply, changes)

    @pressed("settings")
    async def settings(self, reply: Reply, game_id: int | None = None) -> None:
        await self._change(reply, {}, game_id)

    @pressed("set")
    async def set(self, reply: Reply, name: str, on: bool, game_id: int | None = None) -> None:
        await self._change(reply, {setting: on for setting in CHOICES if setting == name}, game_id)

    @pressed("language")
    async def choose_language(self, reply: Reply, game_id: int | None = None) -> None:
        await self._set_language(reply, reply.value)
        await self._change(reply, {}, game_id)

    async def _set_language(self, reply: Reply, value: str) -> None:
        player = await self.core.players.set_language(reply.actor, language_option.read_language(value))
        switch_to(language_for(player.language, reply.actor.locale))

    async def _change(self, reply: Reply, changes: dict[Setting, bool], game_id: int | None = None) -> None:
        player = await self.core.players.change(reply.actor, changes)
        await reply.show(settings_screen(player, game_id or player.current_game_id))
