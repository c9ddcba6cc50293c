"""Drives a report in headless Chromium, as a reader would."""

import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

sys.path.append(str(Path(__file__).parents[3] / "scripts"))
from benchmarks.report import open_chromium  # noqa: E402

PATIENCE = 120


def expect(found, wanted):
    assert found == wanted, f"found {found!r}, wanted {wanted!r}"


class Page:
    def __init__(self, browser):
        self.browser = browser
        self.opened = set()

    def open(self, path, fragment=""):
        address = Path(path).resolve().as_uri()
        self.opened.add(address)
        self.browser.get("about:blank")
        self.browser.get(address + fragment)
        self.find("#function h2" if fragment else "#functions")

    def find(self, selector):
        """Waits until such an element shows."""

        def visible(browser):
            found = browser.find_elements("css selector", selector)
            return next((e for e in found if e.is_displayed()), None)

        return WebDriverWait(self.browser, PATIENCE, 0.05).until(visible, selector)

    def wait(self, condition):
        WebDriverWait(self.browser, PATIENCE, 0.05).until(lambda _: condition())

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def texts(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map(e => e.textContent)",
            selector,
        )

    def rows(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0] + ' tr')]"
            ".map(r => [...r.cells].map(c => c.textContent))",
            selector,
        )

    def names(self):
        return self.texts("#functions tbody a")

    def sort(self, title):
        self.browser.find_element("xpath", f"//th/button[.='{title}']").click()

    def follow(self, name):
        self.browser.find_element("link text", name).click()
        self.find("#function h2")

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def focused(self):
        return self.browser.switch_to.active_element

    def resize(self, width, height):
        self.browser.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride",
            {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
        )

    def filter(self, words):
        """Returns the names that are left."""
        box = self.find("#functions input[type=search]")
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(words)
        return self.names()

    def fits_window(self):
        return self.run(
            "const e = document.documentElement; return e.scrollWidth <= e.clientWidth"
        )

    def requests(self):
        for entry in self.browser.get_log("performance"):
            event = json.loads(entry["message"])["message"]
            if event["method"] == "Network.requestWillBeSent":
                if event["params"]["documentURL"].startswith("file:"):
                    yield event["params"]["request"]["url"]


@contextmanager
def reader():
    """A Page. On leaving, checks for a silent console and no other request."""
    # Chromium does not start with a sanitizer preloaded.
    with patch.dict(os.environ, LD_PRELOAD=""):
        browser = open_chromium()
    with browser:
        page = Page(browser)
        yield page
        expect(browser.get_log("browser"), [])
        expect({r for r in page.requests() if not r.startswith("data:")}, page.opened)
