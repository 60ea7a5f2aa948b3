"""One headless Chromium for all browser tests. conftest.py offers its fixtures, `browser` and `page`."""

import functools
import os

import pytest

from benchmarks.chromium import OFFLINE_FLAGS, WHERE_TO_PUT_IT, find_chromium


def unavailable(reason):
    """Skip for want of a tool; under CI, where it must be there, fail."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@functools.cache
def _launch():
    """Cached, as each module that imports a fixture gets its own copy of that fixture."""
    program = find_chromium()
    if program is None:
        unavailable(f"browser tests need Chromium: {WHERE_TO_PUT_IT}")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("browser tests need playwright: pip install playwright")
    driver = sync_playwright().start()
    return driver, driver.chromium.launch(executable_path=program, args=list(OFFLINE_FLAGS))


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
