import sys
from pathlib import Path

from tutto_ref.version import __version__

sys.path.insert(0, str(Path(__file__).parent.parent))

project = html_title = "Tutto"
release = __version__
extensions = ["myst_parser", "tutto_ref.rulebook.extension", "tools.manual.extension"]
exclude_patterns = ["_build", "rulebook/??.md", "rulebook/*-??.md"]  # each translation is a build of its own
tutto_specification = "../spec/"
myst_heading_anchors = 3
html_theme = "furo"
html_static_path = ["../tools/manual/static"]
html_css_files = ["manual.css"]
html_use_index = False
html_copy_source = False
html_show_copyright = False
