"""Times the HTML report of a large build: writing, opening and filtering it."""

import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

# Each key press of a word, and then its removal, up to the next painted frame.
TYPE_INTO_FILTER = """
const [word, done] = arguments;
const input = document.querySelector("#functions input");
const prefixes = [...word].map((_, i) => word.slice(0, i + 1));
(async () => {
  const times = [];
  for (const text of [...prefixes, ""]) {
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    await new Promise((r) => requestAnimationFrame(() => setTimeout(r)));
    times.push(performance.now() - start);
  }
  done(times);
})();
"""

# Milliseconds from the start of navigation to the first frame with rows in it.
WAIT_FOR_ROWS = """
const [done] = arguments;
const check = () => requestAnimationFrame(document.querySelector("#functions tbody tr")
  ? () => setTimeout(() => done(performance.now())) : check);
check();
"""


def open_chromium() -> Any:
    """A headless Chromium of laptop size, which logs its console and requests."""
    # Imported here, so that the other benchmarks run without it.
    from selenium.webdriver.chrome import options, service, webdriver

    settings: Any = options.Options()
    settings.binary_location = shutil.which("chromium") or "chromium"
    for flag in (
        "--headless",
        "--window-size=1280,900",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--disable-quic",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ):
        settings.add_argument(flag)
    logs = {"browser": "ALL", "performance": "ALL"}
    settings.set_capability("goog:loggingPrefs", logs)
    driver = service.Service(shutil.which("chromedriver") or "chromedriver")
    return webdriver.WebDriver(service=driver, options=settings)


def measure(tool: Path, postgresql: Path, scratch: Path) -> dict[str, float]:
    """Returns write_seconds, megabytes, open_seconds and filter_seconds.

    The first and third are medians of three; the last is the slowest key press.
    """
    page = (scratch / "report.html").resolve()
    writes, opens = [], []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run(
            [tool, "top", postgresql, "--format=html", "-o", page],
            check=True,
            stderr=subprocess.DEVNULL,
        )
        writes.append(time.perf_counter() - start)
    with open_chromium() as browser:
        for _ in range(3):
            browser.get("about:blank")
            browser.get(page.as_uri())
            opens.append(browser.execute_async_script(WAIT_FOR_ROWS) / 1000)
        presses = browser.execute_async_script(TYPE_INTO_FILTER, "execinit")
    return {
        "write_seconds": statistics.median(writes),
        "megabytes": page.stat().st_size / 1e6,
        "open_seconds": statistics.median(opens),
        "filter_seconds": max(presses) / 1000,
    }
