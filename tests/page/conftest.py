import contextlib
import subprocess

import pytest

from support.browsing import DESKTOP, PATIENCE_MS, chromium
from support.services import spawn
from support.serving import serving


# For a module and not the session: while Playwright runs, its thread can start no other event loop.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("store")) as served:
        yield served


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. A script's error or a blocked load fails."""
    faults = []

    def note(message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            faults.append(message.text)

    def open_page(url, device=DESKTOP, **settings):
        context = contexts.enter_context(browser.new_context(**device, **settings))
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note)
        page.goto(url)
        return page

    with contextlib.ExitStack() as contexts:
        yield open_page
    assert faults == []


@pytest.fixture(scope="module")
def view():
    """Starts `turnlog view`, and gives the address that it prints."""

    def start(*arguments):
        process = spawn("view", *arguments, "--no-browser", "--lang", "en", stdout=subprocess.PIPE)
        processes.enter_context(process)
        processes.callback(process.terminate)
        return next(word for word in process.stdout.readline().split() if word.startswith("http"))

    with contextlib.ExitStack() as processes:
        yield start
