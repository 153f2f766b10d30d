"""The released names of what is now in `bot.metrics`."""

from bot.metrics import BUCKETS, Metrics

__all__ = ["BUCKETS", "Metrics"]
