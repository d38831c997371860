import os

import pytest
from playwright.sync_api import expect

from browsing import AXE, Visitors, find_browser, launched, serious_findings

expect.set_options(timeout=15_000)


def _need(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"browser tests need {what}")


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running, and other tests start one."""
    _need(find_browser(), "Chromium, on the PATH or named by STOLIK_BROWSER")
    with launched() as running:
        yield running


@pytest.fixture
def visitors(browser, room):
    people = Visitors(browser, room)
    yield people
    errors = list(people.errors)
    people.close()
    assert errors == []


@pytest.fixture
def axe():
    """Gives a page's serious findings."""
    _need(AXE.exists(), "axe-core: run `npm install`")
    return serious_findings
