"""The released names of what is now in `bot.errors`."""

from bot.errors import DiscordError, OperatorError, SettingsError

__all__ = ["DiscordError", "OperatorError", "SettingsError"]
