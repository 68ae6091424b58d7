import importlib.util
import os

import pytest

from support.services import Nats, Postgres, program
from support.serving import DUEL, serving

STORES = ("folder", "postgres")


def require(*, programs=(), modules=()):
    """Skip, and say why. CI sets TURNLOG_TEST_SERVERS, and there a missing one is a failure."""
    missing = [name for name in programs if not program(name)]
    missing += [name for name in modules if not importlib.util.find_spec(name)]
    if missing:
        stop = pytest.fail if os.environ.get("TURNLOG_TEST_SERVERS") else pytest.skip
        stop(f"not installed: {', '.join(missing)} (see docs/deployment.md)")


@pytest.fixture(scope="session")
def postgres():
    require(programs=["initdb", "pg_ctl"], modules=["psycopg"])
    with Postgres() as server:
        yield server


@pytest.fixture
def broker(tmp_path):
    require(programs=["nats-server"], modules=["nats"])
    with Nats(tmp_path / "broker") as server:
        yield server


def _new_place(request, folders):
    if request.param == "folder":
        return str(folders.mktemp("store"))
    return request.getfixturevalue("postgres").new_store()


@pytest.fixture(params=STORES)
def place(request, tmp_path_factory):
    """An empty store of each kind, as `--store` names it."""
    return _new_place(request, tmp_path_factory)


@pytest.fixture(scope="session", params=STORES)
def shared_place(request, tmp_path_factory):
    return _new_place(request, tmp_path_factory)


@pytest.fixture(scope="session")
def server(shared_place):
    """One for each kind of store, shared by the tests that keep to encounters of their own."""
    with serving(shared_place) as served:
        yield served


@pytest.fixture(scope="session")
def twin(shared_place):
    """A second server on the same store."""
    with serving(shared_place) as served:
        yield served


@pytest.fixture
def duel(server):
    return server.client.create(DUEL)
