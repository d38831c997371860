"""WebKit and Firefox as Debian ships them, which Playwright cannot drive.

Both are given real pointer presses, through WebDriver: WebKit speaks its classic form, and
Firefox its BiDi one, so neither needs a further driver.
"""

import itertools
import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from hosting import eventually

PROGRAMS = {"webkit": ("WebKitWebDriver", "xvfb-run"), "firefox": ("firefox-esr",)}
# Firefox would otherwise call home. A proxy that is not there stops all but loopback.
_FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "/nonexistent",
    "network.proxy.socks_port": 1,
    "network.proxy.socks_remote_dns": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
}
# The point at which a control can be pressed, once it lies still and takes taps.
_PLACE = """(selector, pattern) => {
    const named = (one) => new RegExp(pattern).test(one.ariaLabel ?? one.textContent);
    const all = [...document.querySelectorAll(selector)].filter(named);
    for (const control of all.filter((one) => !one.matches(":disabled, [aria-disabled=true]"))) {
        if (control.getAnimations().length) continue;
        control.scrollIntoView({block: "nearest"});
        const {left, top, width, height} = control.getBoundingClientRect();
        for (const [x, y] of [[width / 2, height / 2], [11, 22]]) {
            const found = document.elementFromPoint(left + x, top + y);
            if (control.contains(found)) return [Math.round(left + x), Math.round(top + y)];
        }
    }
    return null;
}"""
_WATCH_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""


class Page:
    """`run` calls a function in the page. Its arguments and its result are plain data."""

    def open(self, url):
        self.navigate(url)
        self.run(_WATCH_ERRORS)

    def errors(self):
        return self.run("() => window.errors")

    def text(self):
        return self.run("() => document.body.innerText")

    def tap(self, name, selector="button, [role=button]", times=1):
        """`name` is a pattern."""
        try:
            x, y = eventually(lambda: self.run(_PLACE, selector, name))
        except AssertionError:
            raise AssertionError(f"no {name!r} to tap in {self.text()!r}") from None
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *press * times]
        self.act([{"type": "pointer", "id": "finger", "actions": steps}])


class WebKit(Page):
    def __init__(self, port):
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        eventually(self._is_up)
        self._session = self._post("/session", capabilities={})["sessionId"]

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success
        return False

    def _post(self, path, **body):
        answer = self._http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def navigate(self, url):
        self._post(f"/session/{self._session}/url", url=url)

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self._post(f"/session/{self._session}/execute/sync", script=script, args=arguments)

    def act(self, actions):
        self._post(f"/session/{self._session}/actions", actions=actions)

    def resize(self, width, height):
        """The window has a toolbar, and a least width."""
        self._post(f"/session/{self._session}/window/rect", width=width, height=height)
        lacking = height - self.run("() => innerHeight")
        self._post(f"/session/{self._session}/window/rect", width=width, height=height + lacking)


class Firefox(Page):
    def __init__(self, line):
        self._line, self._numbers = line, itertools.count(1)
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv(60))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def navigate(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, function, *arguments):
        expression = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        target = {"context": self._tab}
        done = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def act(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)


@contextmanager
def _running(command, **environment):
    """In a home folder of its own, and stopped with all that it has started."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        own = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        with subprocess.Popen(
            command(home),
            env=own | environment | {"HOME": home},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as process:
            try:
                yield
            finally:
                os.killpg(process.pid, signal.SIGTERM)
                time.sleep(0.2)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def launched(name):
    port = _free_port()

    def firefox(home):
        with open(f"{home}/user.js", "w", encoding="utf-8") as file:  # noqa: PTH123
            for preference in _FIREFOX_PREFERENCES.items():
                file.write("user_pref({}, {});\n".format(*map(json.dumps, preference)))
        return ["firefox-esr", "--headless", "--profile", home, f"--remote-debugging-port={port}"]

    if name == "webkit":
        command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
        with _running(lambda _: command, WEBKIT_DISABLE_COMPOSITING_MODE="1", LANG="C.UTF-8"):
            yield WebKit(port)
    else:
        with _running(firefox):
            eventually(lambda: _listens(port))
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as line:
                yield Firefox(line)


def table_id(page):
    return eventually(lambda: re.fullmatch(r"/t/(\w+)", page.run("() => location.pathname")))[1]
