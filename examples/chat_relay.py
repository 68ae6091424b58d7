"""Posts the story of a fight to a chat's webhook, as it happens.

    TURNLOG_TOKEN=... WEBHOOK_URL=... python chat_relay.py http://127.0.0.1:8020 ENCOUNTER

Give it a spectator's token, and the chat learns no secret. It remembers in a file how far it has
told, so it can be stopped and started: at worst, one line is posted twice.
"""

import argparse
import html
import json
import os
import re
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

from turnlog import TurnlogError
from turnlog.client import Client
from turnlog.projections import Story

LONGEST_LINE = 900
SECONDS_BETWEEN_TRIES = 2


def for_discord(line: str) -> dict[str, object]:
    """A combatant called @everyone or **Bob** stays text. So too below."""
    escaped = re.sub(r"[\\*_~`|<>#\[\]]", r"\\\g<0>", line)
    return {"content": escaped, "allowed_mentions": {"parse": []}}


def for_slack(line: str) -> dict[str, object]:
    return {"text": html.escape(line, quote=False), "mrkdwn": False}


CHATS = {"discord": for_discord, "slack": for_slack}


def post(url: str, message: dict[str, object]) -> None:
    """Waits out a chat that is down, or that asks for a pause."""
    headers = {"Content-Type": "application/json", "User-Agent": "turnlog-chat-relay"}
    request = urllib.request.Request(url, json.dumps(message).encode(), headers)
    while True:
        pause = ""
        try:
            return urllib.request.urlopen(request, timeout=30).close()
        except urllib.error.HTTPError as error:
            if error.code < 500 and error.code != 429:
                sys.exit(f"the webhook refused a message: {error}")
            pause = error.headers.get("Retry-After", "")
        except OSError as error:
            print(f"the webhook does not answer: {error}", file=sys.stderr)
        time.sleep(int(pause) if pause.isdecimal() else SECONDS_BETWEEN_TRIES)


def relay(options: argparse.Namespace, token: str, webhook: str) -> None:
    encounter = Client(options.server, token).encounter(options.encounter)
    bookmark = options.bookmark or Path(f"{encounter.id}.told")
    told = int(bookmark.read_text()) if bookmark.exists() else 0
    story = Story(options.lang)
    # From the first event, since the story needs the state. The client reconnects by itself.
    for event in encounter.follow():
        story.apply(event)
        while story.lines:
            line = story.lines.pop(0)
            if line.n > told:
                post(webhook, CHATS[options.chat](line.text[:LONGEST_LINE]))
                unfinished = bookmark.with_suffix(".new")
                unfinished.write_text(str(line.n))
                unfinished.replace(bookmark)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("server")
    parser.add_argument("encounter")
    parser.add_argument("--chat", choices=CHATS, default="discord")
    parser.add_argument("--lang", choices=("en", "ru"), default="en")
    parser.add_argument("--bookmark", type=Path, help="default: ENCOUNTER.told")
    options = parser.parse_args()
    token, webhook = os.environ.get("TURNLOG_TOKEN"), os.environ.get("WEBHOOK_URL")
    if not token or not webhook:
        parser.error("set TURNLOG_TOKEN and WEBHOOK_URL")
    try:
        relay(options, token, webhook)
    except TurnlogError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
