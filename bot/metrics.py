"""Numbers for Prometheus."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest

# Dense around a normal turn, with an edge at Discord's three-second deadline.
BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0)


class Metrics:
    """Each has its own registry, so several bots can live in one process."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self._interactions = Histogram(
            "thieves_interaction_seconds",
            "Time taken to answer an interaction.",
            ["kind", "outcome"],
            buckets=BUCKETS,
            registry=self.registry,
        )

    def observe(self, kind: str, outcome: str, seconds: float) -> None:
        """Count one interaction. Both labels must come from small fixed sets, never from a user."""
        self._interactions.labels(kind, outcome).observe(seconds)

    def watch(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        """Report `read()` as the gauge `thieves_NAME`."""
        Gauge(f"thieves_{name}", meaning, registry=self.registry).set_function(read)

    def exposition(self) -> bytes:
        return generate_latest(self.registry)
