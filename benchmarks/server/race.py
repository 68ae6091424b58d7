"""Two servers on one database, and eight clients that race to declare in one encounter."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import common

from turnlog.client import Client, ServerError

CLIENTS, EACH = 8, common.size(250)


def race(client, sides):
    """Odd clients name the position that they expect. Every fifth step goes to both servers."""
    receipts, stale, position = {}, 0, 0
    for number in range(client * EACH, (client + 1) * EACH):
        step, key = common.marked(number), str(number)
        while number not in receipts:
            try:
                expected = position if client % 2 else None
                receipts[number] = sides[number % 2].declare(step, position=expected, key=key)
            except ServerError as error:
                assert error.code == "stale", error
                stale, position = stale + 1, error.position
        position = receipts[number].position
        if number % 5 == 0:
            assert sides[1 - number % 2].declare(step, key=key) == receipts[number]
    return receipts, stale


def main():
    with common.Postgres() as postgres:
        place = postgres.new_store()
        one, two = (common.ServerProcess(place, *common.UNTHROTTLED) for _ in range(2))
        with one, two, ThreadPoolExecutor(CLIENTS) as pool:
            first = Client(one.url, common.HOST_TOKEN).create(common.FIGHT)
            sides = [first, Client(two.url, common.HOST_TOKEN).encounter(first.id)]
            began = time.monotonic()
            results = list(pool.map(race, range(CLIENTS), [sides] * CLIENTS))
            seconds = time.monotonic() - began
            events, whole = list(first.events()), common.verifies(first)
    receipts = {number: each for own, _ in results for number, each in own.items()}
    logged = Counter(common.marks(events))
    once = sum(logged[number] == 1 for number in receipts)
    print(f"{len(receipts)} acknowledged in {seconds:.0f} s ({common.load()})")
    print(f"{sum(stale for _, stale in results)} told stale, {len(receipts) // 5} sent twice")
    print(f"{once} in the log exactly once, {logged.total() - once} others; verifies: {whole}")
    assert once == len(receipts) == logged.total() and whole
    assert all(r.events == (*events[r.events[0].n - 1 : r.position],) for r in receipts.values())


if __name__ == "__main__":
    main()
