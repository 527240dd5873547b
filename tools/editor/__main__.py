"""`python -m tools.editor FOLDER` writes the editor there."""

import sys
from pathlib import Path

from .building import build

build(Path(sys.argv[1]))
