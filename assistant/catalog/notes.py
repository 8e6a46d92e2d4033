"""The caveats and sources that answers carry."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notes:
    pass
