"""Where the bundled files and the user's home are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries data/ and schemas/ inside the package; a checkout has them beside it.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DATA = _BUNDLED / "data"
SCHEMAS = _BUNDLED / "schemas"


def home_folder(home: str | os.PathLike[str] | None = None) -> Path:
    """The folder for conversations and caches: the argument, GAOKAO_HOME or ~/.gaokao."""
    return Path(home or os.environ.get("GAOKAO_HOME") or "~/.gaokao").expanduser().resolve()
