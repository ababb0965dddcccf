"""Self-contained pages with charts, for `compare` and `simulate`.

`pages` and `charts` need the extra `report`, so they are imported only after `check_ready`.
"""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path

from forehand.errors import UsageError
from forehand.extras import install_hint
from forehand.source.files import SUFFIXES


def check_ready(path: Path) -> None:
    """Says what would stop a page from being written, before any deal is played for it."""
    if not find_spec("matplotlib"):
        raise UsageError(f"a page with charts needs matplotlib; {install_hint('report')}")
    problem = None
    if path.suffix.lower() in SUFFIXES:
        problem = "that is a ruleset's name, so choose one that ends in .html"
    elif path.is_dir():
        problem = "it is a folder"
    elif not path.parent.is_dir():
        problem = f"there is no folder {path.parent}"
    elif not os.access(path if path.exists() else path.parent, os.W_OK):
        problem = "permission is denied"
    if problem:
        raise UsageError(f"the page cannot be written to {path}: {problem}")
