import os
from pathlib import Path

import pytest

from tests.editor.tab import Tab
from tests.support import program
from tools.editor.building import build
from tools.editor.serving import serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """CI has just built it, and says where."""
    if built := os.environ.get("TUTTO_BUILT_SITE"):
        return Path(built).resolve()
    program("npm")
    folder = tmp_path_factory.mktemp("site")
    build(folder / "editor")
    return folder


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as root:
        yield f"{root}/editor/index.html"


@pytest.fixture
def phone(browser, address):
    """A test fails on an uncaught error, and on any request that leaves the site."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True, locale="en")
    context.set_default_timeout(120_000)
    context.requested, errors = [], []
    context.on("request", lambda request: context.requested.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    yield context
    context.close()
    own = (address.removesuffix("editor/index.html"), "file:", "blob:", "data:")
    assert (errors, [each for each in context.requested if not each.startswith(own)]) == ([], [])


@pytest.fixture
def tab(phone, address):
    return Tab(phone.new_page(), address)
