"""Times `rulepress serve`, from saving a chapter to its new text being in a browser's page."""

import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Error, Page, sync_playwright

import rulepress
from benchmarks.chromium import OFFLINE_FLAGS
from benchmarks.edits import Edit, plan_edit
from benchmarks.processes import UnsoundMeasure
from benchmarks.sides import Rulepress, require_chromium

_WATCH = """word => {
  window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${word} never reached the page`)), 30000);
    new MutationObserver(() => document.querySelector("main").textContent.includes(word) && resolve())
      .observe(document, {childList: true, characterData: true, subtree: true});
  });
}"""
_CHECKED = '#--preview[data-state="checked"]'


def time_saves(side: Rulepress, count: int) -> list[float]:
    try:
        return _time_saves(side, count)
    except Error as error:
        raise UnsoundMeasure(f"the browser reported: {error.message}") from error


def _time_saves(side: Rulepress, count: int) -> list[float]:
    chapters = rulepress.load(side.game).chapters
    slugs = {chapter.heading.location.file.name: chapter.slug for chapter in chapters}
    seconds = []
    with _serving(side) as address, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=require_chromium(), args=OFFLINE_FLAGS)
        page = browser.new_page()
        for number in range(count):
            edit = plan_edit(side.game, number, count)
            page.goto(f"{address}{slugs[edit.path.name]}.html")
            page.wait_for_selector(_CHECKED, state="attached")
            seconds.append(_time_save(page, edit))
        browser.close()
    return seconds


def _time_save(page: Page, edit: Edit) -> float:
    page.evaluate(_WATCH, edit.word)
    start = time.perf_counter()
    edit.save()
    page.evaluate("window.shown")
    return time.perf_counter() - start


@contextmanager
def _serving(side: Rulepress) -> Iterator[str]:
    command = side.command("serve", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=side.environment) as server:
        try:
            address = server.stdout and re.search(r"http://\S+", server.stdout.readline())
            if not address:
                raise UnsoundMeasure("rulepress serve printed no address")
            yield address[0]
        finally:
            server.terminate()
