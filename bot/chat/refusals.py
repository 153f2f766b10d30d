"""Refusals that only the chat makes, and which may name its commands and buttons."""

from enum import unique

from solitaire.words.message import MessageKind


@unique
class ChatRefused(MessageKind):
    UNKNOWN_CONTROL = "That control is not one this bot knows."
    COMMAND_CHANGED = "That command has changed. Reload Discord and try again."
    UNUSABLE_CHOICE = "The bot cannot use that choice. If it is a channel, check that the bot can see it."
    NO_ONE_GAME = "That names no one game. Did you mean {games:or}?"
    NO_SUCH_GAME = "That game is not offered here. /rules lists them all."
    NEEDS_COMPANY = "That needs other people, so use it in a server or a group chat. Here, try /play."
    ONE_CHANNEL = "This server keeps the bot's public messages to {channel}. Go there, and try again."
    NOT_SENT_THERE = "This server keeps the bot's public messages to {channel}, but that did not get there. {why}"
    FORM_TOO_LATE = "That took too long to open. Press it again, or use /move."
    BLOCKED = "This server's AutoMod blocked that message, perhaps for a name in it. Any move that you made is stored."
    NOT_A_MANAGER = "That needs the Manage Server permission, in a server that has added the bot."
    BOT_NOT_HERE = (
        "This server has the bot's commands but not the bot itself, which it needs to post by itself. "
        "[Add it with this link](<{link}>), then try again."
    )
    STILL_LOADING = "The bot is still loading this server. Try again in a moment."
    NO_CHANNEL_FOR_SEASON = "A season posts its standings and winners here. {why}"
    PINGS_EVERYBODY = "Choose a role that members can opt in to; the bot never pings everybody."
    NO_PING_ROLE = "This server does not offer a role to be pinged with. **Remind me** sends a DM instead."
    PING_ROLE_UNFIT = "The bot cannot hand out that role as it is now. An admin can see why in /setup."
