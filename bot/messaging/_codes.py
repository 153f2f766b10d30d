"""What Discord's error codes mean to us. A status alone says little: 400 and 403 each cover dozens of causes."""

import discord

AUTOMOD = (200000, 200001)
NO_PERMISSION = (50001, 50013)
NO_POSTS_THERE = (50008, 50024, 50083)  # not a text channel, or an archived thread
_TOO_MANY_OLD_EDITS, _CLOUDFLARE = 30046, 40333


def is_passing(error: discord.HTTPException) -> bool:
    """Whether the same request may well work later."""
    return error.status == 429 or error.status >= 500 or error.code in (_TOO_MANY_OLD_EDITS, _CLOUDFLARE)


def means_no_access(error: discord.HTTPException) -> bool:
    return error.status == 404 or error.code in (*NO_PERMISSION, *NO_POSTS_THERE)
