"""What a server counts, for Prometheus."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self, encounters: Callable[[], int], streams: Callable[[], int]) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "turnlog_requests", "Requests answered", ("operation", "status"), registry=registry
        )
        self.seconds = Histogram(
            "turnlog_request_seconds",
            "Time until the answer begins",
            ("operation",),
            buckets=_SECONDS,
            registry=registry,
        )
        self.streamed = Counter("turnlog_streamed_events", "Events streamed", registry=registry)
        for name, count in (("encounters", encounters), ("streams", streams)):
            Gauge(f"turnlog_open_{name}", f"Open {name}", registry=registry).set_function(count)
