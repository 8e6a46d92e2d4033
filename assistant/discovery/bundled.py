"""Recognises the bundled tables when they have been copied into a user's database."""

from __future__ import annotations

from dataclasses import replace

from assistant.catalog.files import bundled_catalog
from assistant.catalog.model import Catalog, Column, Table
from assistant.catalog.pruning import pruned
from assistant.storage.bundled import TABLES


def is_stored(column: Column) -> bool:
    return not column.formula and column.kind != "facet"


def with_bundled(inferred: Catalog) -> Catalog:
    if TABLES.isdisjoint(inferred.tables):
        return inferred
    bundled = bundled_catalog()
    known = {
        name: table
        for name, table in bundled.tables.items()
        if name in inferred.tables and _stored(table) == _stored(inferred.tables[name])
    }
    if not known:
        return inferred
    others = {name: table for name, table in inferred.tables.items() if name not in known}
    links = tuple(link for link in inferred.links if inferred.locate(link.child)[0] in others)
    curated = bundled.curated and not others
    return pruned(
        replace(bundled, tables=known | others, links=bundled.links + links, curated=curated)
    )


def _stored(table: Table) -> set[str]:
    return {name for name, column in table.columns.items() if is_stored(column)}
