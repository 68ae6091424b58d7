"""The least that a server on the same stack can do: hand a posted body to a subscriber.

Given a folder, it first appends the body to a file there and waits for the disk, in a thread.
"""

import asyncio
import os
import sys
from collections import defaultdict
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from turnlog.server.running import listen

QUEUES = defaultdict(asyncio.Queue)


def keep(name, body):
    with Path(sys.argv[1], name).open("ab", 0) as file:
        file.write(body)
        os.fsync(file.fileno())


async def declare(request):
    name, body = request.path_params["id"], await request.body()
    if sys.argv[1:]:
        await asyncio.to_thread(keep, name, body)
    QUEUES[name].put_nowait(body)
    return Response(body)


async def stream(request):
    async def messages():
        yield b":\n\n"
        while True:
            yield b"data: %b\n\n" % await QUEUES[request.path_params["id"]].get()

    return StreamingResponse(messages(), media_type="text/event-stream")


if __name__ == "__main__":
    routes = [
        Route("/encounters/{id}/declarations", declare, methods=["POST"]),
        Route("/encounters/{id}/stream", stream),
    ]
    listener, url = listen("127.0.0.1", 0)
    print(url, flush=True)
    config = uvicorn.Config(Starlette(routes=routes), http="h11", log_level="critical")
    uvicorn.Server(config).run([listener])
