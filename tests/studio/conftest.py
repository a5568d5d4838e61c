import pytest
from playwright.sync_api import expect, sync_playwright

from tests.studio.running import CHROMIUM, PATIENCE, running


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """One for all the tests, since it takes seconds to start. Each test keeps to files of its own in its folder.

    A file that uses it has `pytestmark = pytest.mark.xdist_group("studio")`, so that only one core starts it.
    """
    with running(tmp_path_factory.mktemp("studio"), "studio") as started:
        yield started


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    """A tab. The test fails if a script in it does, or if it asks for anything that is not on this computer."""
    faults = []
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    context.set_default_timeout(PATIENCE * 1000)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda asked: asked.url.startswith("http://127.0.0.1:") or faults.append(asked.url))
    yield context.new_page()
    context.close()
    assert not faults
