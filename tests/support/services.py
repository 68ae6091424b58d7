"""Real servers for tests and benchmarks, each on a port and in a folder of its own."""

import contextlib
import itertools
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HOST_TOKEN = "the-host-token-of-the-tests"
_PATIENCE = 60


def program(name):
    """Debian keeps these off an ordinary user's PATH."""
    folders = [*os.get_exec_path(), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    return shutil.which(name, path=os.pathsep.join(map(str, folders)))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, what="the condition"):
    deadline = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return result


def listening(port):
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._names = (f"store{number}" for number in itertools.count())
        # PostgreSQL does not run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="turnlog-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=turnlog", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)

    def crash(self):
        """With no checkpoint, so that the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_store(self):
        """The URL of an empty schema, which is much quicker to make than a database."""
        import psycopg

        url, name = f"postgresql://turnlog@127.0.0.1:{self.port}/postgres", next(self._names)
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"

    def _run(self, name, *arguments):
        command = [program(name), "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


class Nats:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"nats://127.0.0.1:{self.port}"
        self._folder = folder

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self, max_payload=2**20):
        self._folder.mkdir(exist_ok=True)
        (self._folder / "conf").write_text(
            f"listen: 127.0.0.1:{self.port}, max_payload: {max_payload}"
        )
        settings = ["-c", self._folder / "conf", "-js", "-sd", self._folder]
        command = [program("nats-server"), *settings]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        until(lambda: listening(self.port), "nats-server")

    def stop(self):
        self._process.terminate()
        self._process.wait()


def spawn(*arguments, env=(), **streams):
    """The `turnlog` command as a process of its own."""
    command = [sys.executable, "-m", "turnlog", *map(str, arguments)]
    environment = os.environ | {"PYTHONUTF8": "1"} | dict(env)
    return subprocess.Popen(command, env=environment, encoding="utf-8", **streams)


class ServerProcess:
    """`turnlog serve`. Started again, it has the same port."""

    def __init__(self, store, *arguments, token=HOST_TOKEN, stderr=subprocess.DEVNULL):
        self.port = 0
        self._arguments = ("serve", "--lang", "en", "--store", store, *arguments)
        self._token, self._stderr = token, stderr

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        self.process = spawn(
            *self._arguments,
            *("--port", self.port),
            env={"TURNLOG_HOST_TOKEN": self._token},
            stdout=subprocess.PIPE,
            stderr=self._stderr,
        )
        self.url, self.port = re.search(
            r"(http://.*:(\d+))", self.process.stdout.readline()
        ).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()
