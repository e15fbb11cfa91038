"""Real Chromium against a live server. `page.goto("/learn/")` takes a path."""

import os
import re
import shutil

import pytest

from tests.workbench.samples import swiss, upload

BROWSERS = [
    "chromium-headless-shell",  # the same engine, without the cost of a window for each test
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    os.path.expandvars(r"%ProgramFiles%\Google\Chrome\Application\chrome.exe"),
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chosen = os.environ.get("TBSITE_CHROMIUM")
    for name in [chosen] if chosen else BROWSERS:
        if path := shutil.which(name):
            return {**browser_type_launch_args, "executable_path": path}
    if chosen:
        pytest.fail(f"TBSITE_CHROMIUM is {chosen}, which is not a program.", pytrace=False)
    reason = "No Chromium was found: put chromium on PATH, or set TBSITE_CHROMIUM."
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, live_server):
    return {**browser_context_args, "base_url": live_server.url}


@pytest.fixture
def console_errors():
    """What a page complained of. A test that provokes an error checks it here and clears it."""
    return []


@pytest.fixture
def page(context, transactional_db, console_errors):
    """Fails the test on a script error, a CSP violation or a missing resource."""
    yield from _watched(context.new_page(), console_errors)


@pytest.fixture
def plain_page(new_context, transactional_db, console_errors):
    """A page with JavaScript off, and cookies of its own."""
    yield from _watched(new_context(java_script_enabled=False).new_page(), console_errors)


def _watched(page, errors):
    def on_console(message):
        if message.type == "error" and not _is_refusal(message) and not _is_abort(message):
            errors.append(f"{message.text} ({message.location['url']})")

    page.on("console", on_console)
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.set_default_timeout(10_000)
    yield page
    page.close()
    assert not errors


def _is_abort(message):
    """htmx logs a request that a later one has replaced."""
    return message.text.startswith(("htmx:sendAbort", "htmx:afterRequest"))


def _is_refusal(message):
    """Chromium and htmx log every 4xx, but from a view that is an answer and not a fault."""
    if "/static/" in message.location["url"] and message.text.startswith("Failed to load"):
        return False
    return bool(re.search(r"(status of|Status Error Code) 4\d\d", message.text))


@pytest.fixture
def phone(new_context, transactional_db, console_errors):
    """A touch screen 360 px wide."""
    context = new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    yield from _watched(context.new_page(), console_errors)


@pytest.fixture
def root(client, transactional_db):
    """The address of the paper Swiss. The browser is not its owner."""
    return upload(client, swiss())
