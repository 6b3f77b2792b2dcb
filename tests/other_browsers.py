"""Debian's Firefox and WebKitGTK, each driven by its own standard protocol, since Playwright needs its own builds."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

LONGEST_SCRIPT_SECONDS = 240


def _program(name):
    path = shutil.which(name)
    if not path and "BATTALIA_REQUIRE_BROWSERS" not in os.environ:
        pytest.skip(f"{name} is not installed")
    return path or name


@contextmanager
def _running(command, home):
    """The program, and all that it starts, keep their files under `home`."""
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"), str(home))
    log = home / "log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, env=os.environ | folders, stdout=output, stderr=output, start_new_session=True
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _once_ready(attempt):
    for _ in range(600):
        try:
            return attempt()
        except (OSError, LookupError):
            time.sleep(0.2)
    return attempt()


class Firefox:
    """By WebDriver BiDi."""

    def __init__(self, line):
        self.line = line
        self.numbers = itertools.count()
        self._ask("session.new", capabilities={})
        self.context = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        self.line.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        answer = json.loads(self.line.recv(LONGEST_SCRIPT_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def visit(self, address):
        self._ask("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def text_from(self, promise):
        target = {"context": self.context}
        outcome = self._ask("script.evaluate", expression=promise, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return outcome["result"]["value"]


class WebKit:
    """By WebDriver."""

    def __init__(self, driver):
        self.address = driver
        _once_ready(lambda: self._open(Request(f"{driver}/status")))
        wishes = {"timeouts": {"script": LONGEST_SCRIPT_SECONDS * 1000}}
        session = self._ask("session", capabilities={"alwaysMatch": wishes})
        self.address = f"{driver}/session/{session['sessionId']}"

    @staticmethod
    def _open(request):
        with build_opener(ProxyHandler({})).open(request, timeout=LONGEST_SCRIPT_SECONDS) as answer:
            return json.load(answer)["value"]

    def _ask(self, path, **params):
        return self._open(Request(f"{self.address}/{path}", json.dumps(params).encode()))

    def visit(self, address):
        self._ask("url", url=address)

    def text_from(self, promise):
        return self._ask("execute/async", script=f"({promise}).then(arguments[0])", args=[])


@contextmanager
def firefox(home):
    command = [_program("firefox-esr"), "--headless", "--profile", home, "--remote-debugging-port", "0"]
    with _running(command, home) as log:
        address = _once_ready(lambda: re.findall(r"ws://\S+", log.read_text())[0])
        with connect(f"{address}/session", proxy=None, ping_interval=None) as line:
            yield Firefox(line)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [_program("xvfb-run"), "--auto-servernum", _program("WebKitWebDriver"), f"--port={port}"]
    with _running(command, home):
        yield WebKit(f"http://127.0.0.1:{port}")
