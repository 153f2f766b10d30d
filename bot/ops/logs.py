"""The released names of what is now in `bot.logs`."""

from bot.logs import (
    CHATTY_LIBRARIES,
    CONTROLS,
    HIDDEN,
    SECRET_SHAPES,
    SafeFormatter,
    configure_logging,
    logging_about,
    one_line,
    without_secrets,
)

__all__ = [
    "CHATTY_LIBRARIES",
    "CONTROLS",
    "HIDDEN",
    "SECRET_SHAPES",
    "SafeFormatter",
    "configure_logging",
    "logging_about",
    "one_line",
    "without_secrets",
]
