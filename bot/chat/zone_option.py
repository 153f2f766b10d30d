"""Choosing a time zone."""

from discord.app_commands import Choice

from bot.i18n.words import dotted
from bot.i18n.zone_names import suggest_zones, time_in, zone_name


def zone_choices(typed: str, now: float) -> list[Choice[str]]:
    """Each with the time there, by which people know their own."""
    return [Choice(name=dotted(zone_name(key), time_in(key, now)), value=key) for key in suggest_zones(typed, now)[:25]]
