"""Drives headless Firefox through Marionette, since Debian has no geckodriver."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path


def wait(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self.receive()
        self.ask("NewSession")
        self.ask("SetTimeouts", implicit=120_000)

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 0, "WebDriver:" + command, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result.get("value") if isinstance(result, dict) else result

    def on(self, selector, command, **parameters):
        """Waits for an element, and gives a command about it."""
        found = self.ask("FindElement", using="css selector", value=selector)
        (handle,) = found.values()
        return self.ask(command, id=handle, **parameters)


@contextmanager
def firefox(folder):
    """Its profile and its downloads go into folder."""
    folder = Path(folder).resolve()
    folder.mkdir()
    preferences = {
        "marionette.port": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
    }
    lines = [f"user_pref({key!r}, {value!r});" for key, value in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    settings = dict(os.environ, HOME=str(folder), LD_PRELOAD="")
    command = "firefox-esr --headless --marionette --offline --profile".split()
    with subprocess.Popen([*command, folder], env=settings) as process:
        try:
            file = folder / "MarionetteActivePort"
            port = wait(lambda: file.exists() and file.read_text())
            with socket.create_connection(("127.0.0.1", int(port))) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()
