"""Why the bot cannot post in a server's channel."""

from enum import StrEnum

import discord

from solitaire.words.phrase import Phrase, mark, markc
from solitaire.words.translate import format_value, tr, translate


class PostProblem(StrEnum):
    """The values are stored."""

    CHANNEL_DELETED = "channel-deleted"
    NOT_TEXT = "not-text"
    CANNOT_VIEW = "cannot-view"
    CANNOT_SEND = "cannot-send"
    CANNOT_VIEW_OR_SEND = "cannot-view-or-send"
    NO_PERMISSION = "no-permission"  # Discord does not say which
    SERVER_NOT_ALLOWED = "server-not-allowed"


_WORDS: dict[str, Phrase] = {
    PostProblem.CHANNEL_DELETED: mark("The channel was deleted. Choose another with /setup."),
    PostProblem.NOT_TEXT: mark(
        "The bot cannot post in a forum, or any channel that takes no messages. Choose a text channel with /setup."
    ),
    PostProblem.CANNOT_VIEW: mark("The bot lacks **View Channel** in {channel}."),
    PostProblem.CANNOT_SEND: mark("The bot lacks **Send Messages** in {channel}."),
    PostProblem.CANNOT_VIEW_OR_SEND: mark("The bot lacks **View Channel** and **Send Messages** in {channel}."),
    PostProblem.NO_PERMISSION: mark("The bot lacks the **View Channel** or **Send Messages** permission in {channel}."),
    PostProblem.SERVER_NOT_ALLOWED: mark("The bot's operator had not allowed it in this server."),
}
# Translators: as Discord's own settings name them.
_PERMISSIONS = {
    "view_channel": markc("permission", "View Channel"),
    "send_messages": markc("permission", "Send Messages"),
    "attach_files": markc("permission", "Attach Files"),
    "create_public_threads": markc("permission", "Create Public Threads"),
    "send_messages_in_threads": markc("permission", "Send Messages in Threads"),
}


def lacking(guild: discord.Guild, channel_id: int, *needed: str) -> list[str]:
    """Those of these permissions that the bot is known not to have."""
    if (channel := guild.get_channel(channel_id)) is None:
        return []
    granted = channel.permissions_for(guild.me)
    missing = [flag for flag in needed if not getattr(granted, flag)]
    # Without Send Messages, Attach Files reads as denied even where it is granted.
    return [flag for flag in missing if flag != "attach_files" or "send_messages" not in missing]


def tell_lack(missing: list[str], channel_id: int) -> str:
    names = format_value([f"**{translate(_PERMISSIONS[flag])}**" for flag in missing], "and")
    channel = f"<#{channel_id}>"
    return tr("The bot lacks {permissions} in {channel}.", permissions=names, channel=channel)


def tell_post_problem(code: str, channel_id: int) -> str:
    """Migration 11 left a text that it did not know as it was, so that is shown."""
    return translate(_WORDS.get(code, code), channel=f"<#{channel_id}>")
