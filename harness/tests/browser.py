"""Headless Chromium, for pages that are opened as local files."""

import fcntl
import json
import os
import select
import shutil
import signal
from pathlib import Path

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


class Browser:
    """Speaks the DevTools protocol over descriptors 3 and 4, so it needs no driver and no port."""

    def __init__(self, folder):
        theirs_in, self.out = os.pipe()
        self.back, theirs_out = os.pipe()
        lifted = [fcntl.fcntl(fd, fcntl.F_DUPFD_CLOEXEC, 10) for fd in (theirs_in, theirs_out)]
        words = [CHROMIUM, *QUIET, "--remote-debugging-pipe", f"--user-data-dir={folder}"]
        self.pid = os.posix_spawn(
            CHROMIUM,
            words + (["--no-sandbox"] if os.geteuid() == 0 else []),
            {**os.environ, "HOME": str(folder)},
            file_actions=[(os.POSIX_SPAWN_DUP2, fd, 3 + i) for i, fd in enumerate(lifted)],
            setpgroup=0,
        )
        for fd in (theirs_in, theirs_out, *lifted):
            os.close(fd)
        self.unread, self.events, self.session = b"", [], {}
        clipboard = ["clipboardReadWrite", "clipboardSanitizedWrite"]
        self.call("Browser.grantPermissions", permissions=clipboard)
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        os.killpg(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.back], [], [], 120)[0], "chromium does not answer"
            more = os.read(self.back, 1 << 20)
            assert more, "chromium has gone"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(text))
        return self.events[-1]

    def call(self, method, **params):
        message = {"id": 1, "method": method, "params": params, **self.session}
        os.write(self.out, json.dumps(message).encode() + b"\0")
        while "id" not in (reply := self.receive()):
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, file, width=1000, scheme="light"):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.call("Emulation.setEmulatedMedia", features=features)
        self.events.clear()
        self.call("Page.navigate", url=Path(file).resolve().as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def value(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def texts(self, selector):
        """The text of each visible match."""
        return self.value(
            f"[...document.querySelectorAll({selector!r})]"
            ".filter(node => node.offsetParent).map(node => node.textContent)"
        )

    def press(self, key, code, modifiers=0):
        for kind in ("rawKeyDown", "keyUp"):
            self.call(
                "Input.dispatchKeyEvent",
                type=kind,
                key=key,
                windowsVirtualKeyCode=code,
                modifiers=modifiers,
            )

    def click(self, selector, across=0.5):
        x, y = self.value(
            f"{{ const node = document.querySelector({selector!r});"
            "node.scrollIntoView({block: 'center'}); const box = node.getBoundingClientRect();"
            f"[box.x + box.width * {across}, box.y + box.height / 2] }}"
        )
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
