"""One demo home, one model and one browser tab, shared by the tests of a module."""

from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.async_api import expect
import pytest_asyncio

from tests.support.browser import PATIENCE_MS, logged_in_page
from tests.support.model import ModelServer
from tests.support.process import RunningHome

expect.set_options(timeout=PATIENCE_MS)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    async with (
        ModelServer() as model,
        RunningHome(
            folder, furnished=True, model_url=f"{model.url}/v1", model="scripted"
        ) as home,
        home.client() as client,
        logged_in_page(home) as page,
    ):
        urls, errors = [], []
        page.context.on("request", lambda request: urls.append(request.url))
        page.on("websocket", lambda socket: urls.append(socket.url))
        page.on("pageerror", errors.append)
        yield SimpleNamespace(
            home=home, client=client, model=model, page=page, urls=urls, errors=errors
        )


@pytest_asyncio.fixture(loop_scope="module")
async def demo(running):
    """Fail a test in which text became markup, a script broke or data left."""
    page, home = running.page, running.home
    if "/steward" not in page.url or await page.locator("dialog[open]").count():
        await page.goto(f"{home.url}/steward")
    running.errors.clear()
    yield running
    hosts = {urlsplit(url).netloc for url in running.urls}
    assert hosts - {""} == {urlsplit(home.url).netloc}
    assert await page.locator("steward-panel img, steward-panel script").count() == 0
    assert await page.evaluate("window.hacked") is None
    assert [e.stack for e in running.errors if "steward" in (e.stack or "")] == []
