"""A loopback stand-in for Discord that drives a bot process as a black box.

    async with StandIn() as discord:
        bot = await discord.spawn([sys.executable, "-m", "bot", "run"], env={"DATABASE_URL": url})
        ann = discord.user("ann")
        game = await ann.slash("play")
        await bot.restart()  # with SIGKILL
        discord.inject("callback", 429, retry_after=0.3)
        turn = await ann.click(game, label="Draw")
        assert not discord.violations

An action returns at the first real answer. What a Discord client would not allow raises `Refused`, and what Discord
would reject is recorded in `violations`. It follows Discord's documentation and has never been compared with Discord
itself. Threads, roles, reactions, message events and the pacing of logins are not modelled. It needs POSIX.
"""

from .model import Attachment, Button, Channel, Guild, Message, Modal, Perm, Refused, Reply, Select, Violation
from .process import BotProcess
from .server import StandIn
from .user import User

__all__ = [
    "Attachment", "BotProcess", "Button", "Channel", "Guild", "Message", "Modal", "Perm", "Refused", "Reply",
    "Select", "StandIn", "User", "Violation",
]  # fmt: skip
