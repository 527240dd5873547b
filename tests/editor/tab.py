"""The editor in a tab of the browser."""

from urllib.parse import urlencode

from playwright import sync_api

PATIENCE = {"timeout": 120_000}


def link_to(text, file="rule.yaml"):
    return f"#{urlencode({'file': file, 'rules': text})}&end"


class Tab:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.frame = page.frame_locator("#frame")

    def open(self, link=""):
        self.page.goto(self.address + link)
        return self.checked()

    def reload(self):
        self.page.reload()
        return self.checked()

    def checked(self):
        self.page.wait_for_selector("#verdict[aria-busy=false]")
        return self

    def type(self, text):
        self.page.fill(".cm-content", text)
        return self.checked()

    def set(self, key, value):
        self.page.fill(f"[name='{key}']", str(value))
        self.page.keyboard.press("Enter")

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).tap()
        self.page.wait_for_selector("#working", state="hidden")

    def choose_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open")
        chooser.value.set_files(path)

    def shows(self, selector, text):
        sync_api.expect(self.page.locator(selector)).to_contain_text(text, **PATIENCE)
        assert self.page.locator(selector).evaluate("each => !each.closest('[hidden]')")

    def all(self, selector):
        return self.page.locator(selector).all_text_contents()

    @property
    def text(self):
        return "\n".join(self.all(".cm-line"))

    @property
    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
