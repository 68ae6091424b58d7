"""structlog diagnostics that stay silent, and unimported, until the host configures structlog."""

import sys


def report(level: str, message: str, **facts: object) -> None:
    structlog = sys.modules.get("structlog")
    if structlog is not None and structlog.is_configured():
        getattr(structlog.get_logger("turnlog"), level)(message, **facts)
