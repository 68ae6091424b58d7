"""structlog diagnostics that stay silent, and unimported, until the host configures structlog."""

import sys


def is_on() -> bool:
    return "structlog" in sys.modules and sys.modules["structlog"].is_configured()


def report(level: str, message: str, **facts: object) -> None:
    if is_on():
        getattr(sys.modules["structlog"].get_logger("turnlog"), level)(message, **facts)
