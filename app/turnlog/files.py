"""Reading the YAML files that users write."""

from pathlib import Path

from turnlog_engine.kernel.yaml_text import Document
from turnlog_events.errors import BadInput

LARGEST_FILE = 16 * 2**20


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as stream:
            text = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    if len(text) > LARGEST_FILE:
        raise BadInput(f"{path}: a file is limited to {LARGEST_FILE // 2**20} MiB")
    return Document(text, str(path))
