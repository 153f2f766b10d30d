"""The released names of what is now in `bot.messaging.sync`."""

from bot.messaging.sync import EMPTY_BY_DEFAULT, EXACT, FILLED_IN, Payload, log, same_commands, sync_commands

__all__ = ["EMPTY_BY_DEFAULT", "EXACT", "FILLED_IN", "Payload", "log", "same_commands", "sync_commands"]
