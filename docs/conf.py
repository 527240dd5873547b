import sys
from pathlib import Path

from tutto_ref.version import __version__

sys.path.insert(0, str(Path(__file__).parent.parent))

project = html_title = "Tutto"
release = __version__
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_click",
    "tutto_ref.rulebook.extension",
    "tools.manual.extension",
]
exclude_patterns = ["_build", "rulebook/??.md"]  # each translation is a build of its own
tutto_specification = "../spec/"
myst_heading_anchors = 3
autodoc_typehints = "none"
default_role = "literal"
html_theme = "furo"
html_copy_source = False
html_show_copyright = False
