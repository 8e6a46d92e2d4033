"""A database's catalog, in layers: inferred, bundled, edited, remembered."""

from __future__ import annotations

from pathlib import Path

from assistant.catalog.model import Catalog
from assistant.discovery.bundled import with_bundled
from assistant.discovery.cache import inferred_catalog
from assistant.discovery.edits import with_edits, write_editable
from assistant.discovery.remembered import with_remembered
from assistant.discovery.store import folder_of
from assistant.storage.database import Database


def open_catalog(database: Database, home: Path, *, refresh: bool = False) -> Catalog:
    """`refresh` samples the database again even though the cache looks current."""
    inferred = with_bundled(inferred_catalog(database, home, refresh=refresh))
    return with_remembered(with_edits(inferred, folder_of(home, database)), home, database)


def write_catalog(database: Database, home: Path, path: Path | None = None) -> Path:
    """Write the catalog for the user to edit, with the edits made so far, and say where."""
    inferred = with_bundled(inferred_catalog(database, home))
    return write_editable(inferred, folder_of(home, database), path)
