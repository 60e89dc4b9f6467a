"""Chromium, logged in to a running Home Assistant."""

from contextlib import asynccontextmanager
import shutil

from playwright.async_api import async_playwright

PATIENCE_MS = 60_000
# A request to another host is still seen, and goes nowhere.
_OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@asynccontextmanager
async def logged_in_page(home):
    """Give a page for a `RunningHome`."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=path, args=[_OFFLINE]
        )
        context = await browser.new_context(
            viewport={"width": 1360, "height": 900}, service_workers="block"
        )
        context.set_default_timeout(PATIENCE_MS)
        await context.add_init_script(home.login_script())
        yield await context.new_page()
        await browser.close()


async def open_tab(page, title):
    """Go to one of the panel's pages, and give its element."""
    await page.locator("steward-panel nav").get_by_role("link", name=title).click()
    await page.locator("steward-panel [aria-current]", has_text=title).wait_for()
    return page.locator("steward-panel .page:visible")
