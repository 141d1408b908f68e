"""Headless Chromium."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from calibration_pipeline_tests.support import programs


@contextmanager
def browser_page(width=1280, height=900):
    """A blank Playwright page. The browser makes no requests of its own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=programs.require("chromium"), args=["--disable-background-networking"]
        )
        try:
            yield browser.new_page(viewport={"width": width, "height": height})
        finally:
            browser.close()
