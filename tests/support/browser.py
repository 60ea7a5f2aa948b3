"""One headless Chromium for all browser tests: `from browser import browser, page`."""

import functools
import os
import shutil

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def unavailable(reason):
    """Skip for want of a tool; under CI, where it must be there, fail."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@functools.cache
def _launch():
    """Cached, as each module that imports a fixture gets its own copy of that fixture."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        unavailable("browser tests need Chromium: put it on PATH, or name it in $CHROMIUM")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("browser tests need playwright: pip install playwright")
    driver = sync_playwright().start()
    return driver, driver.chromium.launch(executable_path=program, args=list(_FLAGS))


@pytest.fixture(scope="session")
def browser():
    driver, chromium = _launch()
    yield chromium
    if _launch.cache_info().currsize:
        _launch.cache_clear()
        chromium.close()
        driver.stop()


@pytest.fixture
def page(browser):
    """A tab with empty storage. An uncaught error in a script fails the test."""
    context = browser.new_context()
    tab = context.new_page()
    errors = []
    tab.on("pageerror", lambda error: errors.append(str(error)))
    yield tab
    context.close()
    assert errors == []
