"""kill -9 of a server under load, again and again, and a crash of the database in between."""

import itertools
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import common

from turnlog.client import Client

KILLS, WRITERS = common.size(50), 4
HITS_MIRA = {"by": "orc", "attack": "mira", "overrule": "now", "dice": {"orc": {"d20": 9}}}


def write(encounter, done):
    """The client repeats a request whose answer was lost, with the same key."""
    receipts = []
    while not done.is_set():
        receipts.append(encounter.declare(common.marked(len(receipts))))
    encounter.declare({"end": "fight"})
    return receipts


def follow_all(client, count):
    """The feed, until that many encounters have ended."""
    heard = []
    for each in client.follow():
        heard.append(each)
        if (count := count - (each.event.type == "ended")) == 0:
            return heard
    raise AssertionError("the feed ended")


def harass(server, waiting, crash_database):
    """Before each kill an offer of Shield is left open, and after it the offer is answered."""
    rng, survived = random.Random(0), 0
    for kill in range(KILLS):
        offer = waiting.declare(HITS_MIRA).offer
        time.sleep(rng.uniform(0.05, 0.4))
        if kill == KILLS // 2:
            crash_database()
            time.sleep(1)
        server.kill()
        server.start()
        survived += waiting.decline(position=offer.n).outcome == "hit"
    return survived


def demonstrate(name, place, crash_database):
    with common.ServerProcess(place, *common.UNTHROTTLED) as server:
        client, done = Client(server.url, common.HOST_TOKEN, patience=300), threading.Event()
        waiting, *fights = (client.create(common.FIGHT) for _ in range(WRITERS + 1))
        with ThreadPoolExecutor(2 * WRITERS + 1) as pool:
            streams = (itertools.takewhile(lambda e: e.type != "ended", f.follow()) for f in fights)
            readers = [pool.submit(list, stream) for stream in streams]
            feed = pool.submit(follow_all, client, WRITERS)
            writers = [pool.submit(write, fight, done) for fight in fights]
            try:
                survived = harass(server, waiting, crash_database)
            finally:
                done.set()
        acknowledged = heard = 0
        for fight, writer, reader in zip(fights, writers, readers, strict=True):
            logged, receipts = list(fight.events()), writer.result()
            assert common.marks(logged) == list(range(len(receipts)))
            assert all(r.events == (*logged[r.events[0].n - 1 : r.position],) for r in receipts)
            assert reader.result() == logged[:-1] and common.verifies(fight)
            acknowledged, heard = acknowledged + len(receipts), heard + len(logged) - 1
        assert feed.result() == list(client.events())[: len(feed.result())]
        assert [each.position for each in feed.result()] == [*range(1, len(feed.result()) + 1)]
        assert survived == KILLS and common.verifies(waiting)
    print(f"{name}: {KILLS} kills, {survived} offers survived ({common.load()})")
    print(f"  {acknowledged} acknowledged, each in the log once; every log verifies")
    print(f"  {heard} events streamed and {len(feed.result())} fed, with no gap and no repeat")


def main():
    with common.stores() as (places, postgres):
        demonstrate("folder", places["folder"], lambda: None)
        demonstrate(
            "postgresql", places["postgresql"], lambda: (postgres.crash(), postgres.start())
        )


if __name__ == "__main__":
    main()
