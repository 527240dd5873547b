import gc

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.suites import Runs
from tests.support import program

gc.set_threshold(200_000)  # as the command does; with the usual one a conformance run takes a third longer

quiet = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, stateful_step_count=120, derandomize=True, **quiet)
settings.register_profile("long", max_examples=2000, stateful_step_count=400, derandomize=False, **quiet)
settings.register_profile("mutants", settings.get_profile("quick"), phases=[Phase.generate])
settings.load_profile("quick")

# The browser's own hidden pages would take a third of each test's time.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,InitialWebUI",
]
SEEDED = "let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"
NO_SMOOTH_SCROLLING = """const sheet = new CSSStyleSheet();
sheet.replaceSync("* { scroll-behavior: auto !important }");
document.adoptedStyleSheets = [sheet];"""


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also the tests marked long, and no run takes a sample")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A test of the diagnosis or of a report needs some cases of each kind, and seldom all of them."""
    Runs.take_a_sample = not (item.config.getoption("--long") or item.get_closest_marker("whole_suite"))


@pytest.fixture(scope="session", autouse=True)
def shared_cases():
    with pytest.MonkeyPatch.context() as patch:
        Runs.install(patch)
        yield


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    """A solved game in the user's own cache would change the hints."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def node():
    return program("node")


@pytest.fixture(scope="module")
def browser():
    """Playwright occupies this thread's event loop, so no adapter can be started in a module while it is open."""
    from playwright.sync_api import sync_playwright

    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser):
    """A phone. A test fails on any console error, and on any request that leaves the disk."""
    page, complaints = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.add_init_script(SEEDED)
    page.add_init_script(NO_SMOOTH_SCROLLING)
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or complaints.append(request.url))
    yield page
    page.close()
    assert complaints == []


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="rule.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
