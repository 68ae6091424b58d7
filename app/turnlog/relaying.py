"""From a store's feed to NATS JetStream, as CloudEvents."""

import asyncio
import contextlib
import datetime
from typing import Any
from urllib.parse import quote, urlsplit

import nats
import structlog
from nats.aio.client import Client
from nats.js import JetStreamContext
from nats.js.errors import BucketNotFoundError, KeyNotFoundError, NotFoundError
from nats.js.kv import KeyValue

from turnlog.messages import encode
from turnlog.watching import watching
from turnlog_events.errors import TurnlogError
from turnlog_events.stores.base import Fed, Store, Unavailable

_PAGE = 256
_SECONDS_OF_DEDUPLICATION = 24 * 3600
_SECONDS_BETWEEN_TRIES = 1
_CHECKPOINT = "position"
_ROOM_FOR_HEADERS = 2048
_log = structlog.get_logger("turnlog")


def cloud_event(fed: Fed) -> dict[str, Any]:
    time = datetime.datetime.fromtimestamp(fed.time / 1000, datetime.UTC)
    return {
        "specversion": "1.0",
        "id": str(fed.event.n),
        "source": f"/encounters/{quote(fed.encounter)}",
        "type": f"turnlog.{fed.event.type}",
        "time": time.isoformat(timespec="milliseconds"),
        "datacontenttype": "application/json",
        "rules": fed.rules,
        "position": str(fed.position),
        "data": fed.event,
    }


class Relay:
    """Publishes to the stream `name`, on the subjects `NAME.ENCOUNTER.TYPE`.

    Its checkpoint is in the broker too, and moves only after the broker has confirmed a page. What
    is sent again after a crash has the same ids, and the broker drops it.
    """

    def __init__(self, store: Store, url: str, name: str) -> None:
        self._store = store
        self._url = url
        self._name = name
        self._bell = asyncio.Event()
        self._stopping = False

    def stop(self) -> None:
        """End `run` after the page in hand."""
        self._stopping = True
        self._bell.set()

    async def run(self, *, follow: bool = True) -> None:
        """When following, it outlasts an outage of either side, once both have been reached."""
        reached = False
        async with watching(self._store, lambda change: self._bell.set()):
            while not self._stopping:
                try:
                    async with await self._connect() as broker:
                        checkpoints = await self._prepare(broker.jetstream())
                        reached = True
                        await self._publish_all(broker, checkpoints, follow)
                        return
                except (nats.errors.Error, OSError, Unavailable) as error:
                    cause = str(error) or type(error).__name__
                    if not (reached and follow):
                        place = urlsplit(self._url).netloc.rpartition("@")[2]
                        raise TurnlogError(
                            f"cannot relay to JetStream at {place}: {cause}"
                        ) from None
                    _log.warning("relay interrupted", error=cause)
                    await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _connect(self) -> Client:
        async def noted(error: Exception) -> None:
            _log.debug("broker error", error=str(error))

        # The library's own reconnection would not read the checkpoint again.
        return await nats.connect(
            self._url,
            error_cb=noted,
            allow_reconnect=False,
            max_reconnect_attempts=1,
            reconnect_time_wait=0,
        )

    async def _prepare(self, jetstream: JetStreamContext) -> KeyValue:
        """A stream that exists is left with the limits that its owner gave it."""
        try:
            await jetstream.stream_info(self._name)
        except NotFoundError:
            subjects, window = [f"{self._name}.>"], _SECONDS_OF_DEDUPLICATION
            await jetstream.add_stream(name=self._name, subjects=subjects, duplicate_window=window)
        try:
            return await jetstream.key_value(self._name)
        except BucketNotFoundError:
            return await jetstream.create_key_value(bucket=self._name)

    async def _publish_all(self, broker: Client, checkpoints: KeyValue, follow: bool) -> None:
        position = 0
        with contextlib.suppress(KeyNotFoundError):
            position = int((await checkpoints.get(_CHECKPOINT)).value or 0)
        _log.info("relaying", stream=self._name, position=position)
        while not self._stopping:
            self._bell.clear()
            if page := await asyncio.to_thread(self._store.feed, position, _PAGE):
                # One at a time: were several in flight, a later one could pass one that failed.
                for each in page:
                    await self._publish(broker, each)
                position = page[-1].position
                await checkpoints.put(_CHECKPOINT, b"%d" % position)
                _log.debug("relayed", position=position)
            elif follow:
                await self._bell.wait()
            else:
                return

    async def _publish(self, broker: Client, fed: Fed) -> None:
        encounter = quote(fed.encounter).replace(".", "%2E")
        headers = {
            "Nats-Msg-Id": f"{encounter}/{fed.event.n}",
            "Content-Type": "application/cloudevents+json",
        }
        record = cloud_event(fed)
        body = encode(record)
        if len(body) + _ROOM_FOR_HEADERS > broker.max_payload:
            # It would hold up every encounter for ever. Readers can fetch it from the server.
            _log.warning("event too large", encounter=fed.encounter, n=fed.event.n)
            del record["data"]
            body = encode(
                record | {"dataref": f"{record['source']}/events?after={fed.event.n - 1}&limit=1"}
            )
        subject = f"{self._name}.{encounter}.{fed.event.type}"
        await broker.jetstream().publish(subject, body, stream=self._name, headers=headers)
