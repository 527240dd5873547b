"""The editor with all that it loads, at the pinned versions."""

import json
import shutil
import subprocess
import sys
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.navigation import language_name
from tutto_ref.rulesets import house_rule_names, in_language, ruleset_names, shipped_ruleset
from tutto_ref.rulesets.fit import games_for, shipped_together
from tutto_ref.rulesets.limits import MOST_BYTES

ROOT = Path(__file__).resolve().parents[2]
EDITOR = ROOT / "editor"
_MODULES = EDITOR / "node_modules"

# The Python and the platform of the Pyodide in `package.json`. PyYAML and MarkupSafe have no wheel for it, so they
# come from those for Linux, without their compiled parts.
_WHEELS = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64"]
_UNUSED_FILES = ("*-linux-gnu.so", "*.pyi", "*.pxd", "*.pyx", "*.c", "*.h", "*.a", "METADATA", "RECORD")
_UNUSED_FOLDERS = {"__pycache__", "tests", "benchmarks", "f2py"}
_SUBPACKAGES = ("analysis", "authoring", "engine", "explore", "language", "rulebook", "rulesets", "table")
_OWN_FILES = (
    "editor/*.py",
    "tutto_ref/*.py",
    *(f"tutto_ref/{name}/**/*" for name in _SUBPACKAGES),
    "spec/**/*",
    "conformance/adapters/javascript/tutto.mjs",
)
_PYODIDE_FILES = ("pyodide.asm.wasm", "python_stdlib.zip")


def build(folder: Path) -> None:
    """Downloads from the npm registry and PyPI."""
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["npm", "ci", "--loglevel=error"], cwd=EDITOR, check=True, stdout=subprocess.DEVNULL)
    for name in _PYODIDE_FILES:
        shutil.copyfile(_MODULES / "pyodide" / name, folder / name)
    _pack(folder / "check.zip", _packages("check") | _own_files())
    _pack(folder / "figures.zip", _packages("figures"))
    subprocess.run(["node", Path(__file__).with_name("in_pyodide.mjs"), folder], check=True)
    _bundle_scripts(folder)
    (folder / "index.html").write_text(_page(folder), encoding="utf-8")
    (folder / "licences.txt").write_text(_licences(), encoding="utf-8")


def _packages(name: str) -> dict[str, bytes]:
    """The files in the wheels of one list of requirements."""
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps", *_WHEELS]
    files: dict[str, bytes] = {}
    with TemporaryDirectory() as scratch:
        subprocess.run([*pip, "--dest", scratch, "--requirement", f"requirements-{name}.txt"], cwd=EDITOR, check=True)
        for path in Path(scratch).iterdir():
            with ZipFile(path) as wheel:
                files |= {each.filename: wheel.read(each) for each in wheel.infolist() if not each.is_dir()}
    return files


def _own_files() -> dict[str, bytes]:
    paths = (path for pattern in _OWN_FILES for path in ROOT.glob(pattern) if path.is_file())
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def _is_of_use(file: PurePosixPath) -> bool:
    return _UNUSED_FOLDERS.isdisjoint(file.parts) and not any(map(file.match, _UNUSED_FILES))


def _pack(path: Path, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            if _is_of_use(PurePosixPath(name)):
                archive.writestr(name, content)


def _bundle_scripts(folder: Path) -> None:
    """The page's is no module, since a page that is opened from disk must be able to say that it cannot start."""
    esbuild = ["npm", "exec", "--no", "--", "esbuild", "--bundle", "--minify", "--log-level=warning"]
    output = f"--outdir={folder.resolve()}"
    subprocess.run([*esbuild, "page/editor.js", "page/editor.css", output], cwd=EDITOR, check=True)
    only_for_node = ["--external:node:*", "--external:ws"]
    subprocess.run([*esbuild, "page/worker.js", "--format=esm", *only_for_node, output], cwd=EDITOR, check=True)


def _page(folder: Path) -> str:
    templates = Environment(loader=FileSystemLoader(EDITOR / "page"), autoescape=True, undefined=StrictUndefined)
    for_a_check = {name: (folder / name).stat().st_size for name in (*_PYODIDE_FILES, "check.zip")}
    for_figures = for_a_check | {"figures.zip": (folder / "figures.zip").stat().st_size}
    return templates.get_template("index.html").render(
        games=list(map(shipped_ruleset, ruleset_names())),
        house_rules=sorted(map(shipped_ruleset, house_rule_names()), key=lambda each: each.name.lower()),
        games_for=games_for,
        games_with=_games_with,
        in_language=in_language,
        languages={language: language_name(language) for language in LANGUAGES},
        built={"filesForACheck": for_a_check, "filesForFigures": for_figures, "mostBytes": MOST_BYTES},
    )


def _games_with(house_rule: str) -> list[str]:
    """The shipped games to which it would add nothing."""
    together = {game: shipped_together((game, house_rule)) for game in games_for(house_rule)}
    return [game for game, both in together.items() if both and both.digest == shipped_ruleset(game).digest]


def _licences() -> str:
    """Of the npm packages. Those of the Python packages are in the archives."""
    notices = []
    for path, package in json.loads((EDITOR / "package-lock.json").read_bytes())["packages"].items():
        if path and not package.get("dev"):
            texts = [each.read_text(encoding="utf-8") for each in (EDITOR / path).glob("LICENSE*")]
            name = path.removeprefix("node_modules/")
            notices.append("\n\n".join([f"{name} {package['version']}, from npm: {package['license']}", *texts]))
    return "\n\n".join([*notices, "The licences of the Python packages are in check.zip and figures.zip.\n"])
