"""What an admin's command needs of the admin and of the server."""

import discord

from bot.chat.invite import server_invite
from bot.chat.post_problems import PostProblem, tell_post_problem
from bot.chat.refusals import ChatRefused
from bot.chat.reply import Reply
from bot.chat.roles import objection, tell_objection
from bot.errors import RefusedError
from data.tables.servers import Server
from solitaire.words.message import Message


def managed_guild(reply: Reply) -> discord.Guild:
    """The server, if this member may manage it. Hiding a command is only a default that admins can change."""
    guild = reply.interaction.guild
    if guild is None or not reply.bot_is_here or not reply.interaction.permissions.manage_guild:
        raise RefusedError(ChatRefused.NOT_A_MANAGER())
    return guild


def role_refusal(reply: Reply, role_id: int, *, to_anybody: bool = False) -> Message | None:
    """Why this admin may not have the bot hand out a role."""
    guild, admin = loaded_guild(reply), reply.interaction.user
    assert isinstance(admin, discord.Member)
    code = objection(guild, role_id, admin=admin, to_anybody=to_anybody)
    return tell_objection(code, reply.interaction.application_id) if code else None


def channel_of(reply: Reply) -> int:
    """For what the bot will post by itself. A thread's is the one that it is in."""
    return reply.elsewhere or getattr(reply.interaction.channel, "parent_id", None) or reply.actor.channel_id


def loaded_guild(reply: Reply) -> discord.Guild:
    """As `managed_guild`, for what the bot will later post by itself."""
    guild, client = managed_guild(reply), reply.interaction.client
    if client.is_ready() and client.get_guild(guild.id) is None:
        raise RefusedError(ChatRefused.BOT_NOT_HERE(link=server_invite(reply.interaction.application_id)))
    if guild.unavailable:
        raise RefusedError(ChatRefused.STILL_LOADING())
    return guild


def why_no_posts(guild: discord.Guild, server: Server) -> str | None:
    """Why the bot cannot post in the server's channel."""
    code = post_problem(guild, server)
    return code and tell_post_problem(code, server.channel_id)


def post_problem(guild: discord.Guild, server: Server) -> PostProblem | None:
    if (channel := guild.get_channel(server.channel_id)) is None:
        return PostProblem.CHANNEL_DELETED
    if isinstance(channel, discord.ForumChannel):
        return PostProblem.NOT_TEXT
    granted = channel.permissions_for(guild.me)
    if granted.view_channel:
        return None if granted.send_messages else PostProblem.CANNOT_SEND
    return PostProblem.CANNOT_VIEW if granted.send_messages else PostProblem.CANNOT_VIEW_OR_SEND
