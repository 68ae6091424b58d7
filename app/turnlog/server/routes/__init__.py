"""The API's operations, by subject. `turnlog.server.app` lists the modules."""

from typing import Annotated

from turnlog_events.shapes import LARGEST_NUMBER, Between

ENCOUNTER = "/encounters/{encounter}"
Position = Annotated[int, Between(0, LARGEST_NUMBER)]
PageSize = Annotated[int, Between(1, 10_000)]
