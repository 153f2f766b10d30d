"""Taking the name of a player who has deleted their data out of shared results and daily posts."""

import json
import logging
from collections.abc import MutableMapping

import discord

from bot.chat.codes import delivering
from bot.chat.layout import Drawn, draw
from bot.chat.screen import Screen
from bot.core.delivery import DeliveryError
from bot.core.posts import Posts
from data.tables.mentions import Mention

log = logging.getLogger(__name__)

_THREAD_ARCHIVED = 50083


async def remember_names(posts: Posts, screen: Screen, channel_id: int, message_id: int) -> None:
    await posts.note_names(Mention(message_id, channel_id, screen.text, json.dumps(screen.rows)), screen.named)


async def anonymise_one(client: discord.Client, posts: Posts, put_off: MutableMapping[int, float]) -> bool:
    """Edit the next message that has lost a name, and say whether there was one."""
    if (mention := await posts.next_to_anonymise(list(put_off))) is None:
        return False
    message = client.get_partial_messageable(mention.channel_id).get_partial_message(mention.message_id)
    try:
        with delivering("a name was not taken out"):
            await _edit(client, message, await draw(Screen(mention.text, json.loads(mention.controls))))
    except DeliveryError as error:
        log.warning("The edit of message %d is put off: %s", mention.message_id, error)
        put_off[mention.message_id] = error.pause
    except discord.HTTPException:
        await posts.anonymised(mention, reachable=False)
    else:
        await posts.anonymised(mention, reachable=True)
        client.dispatch("own_post")
    return True


async def _edit(client: discord.Client, message: discord.PartialMessage, drawn: Drawn) -> None:
    """Nothing in an archived thread can be edited, and a share's thread is archived within days."""
    try:
        await message.edit(**drawn.to_edit())
    except discord.HTTPException as error:
        thread = error.code == _THREAD_ARCHIVED and await client.fetch_channel(message.channel.id)
        if not isinstance(thread, discord.Thread):
            raise
        await thread.edit(archived=False)
        await message.edit(**drawn.to_edit())
