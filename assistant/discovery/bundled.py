"""Recognises the bundled tables when they have been copied into a user's database."""

from __future__ import annotations

from dataclasses import replace

from assistant.catalog.files import bundled_catalog
from assistant.catalog.model import Catalog, Column, Table
from assistant.catalog.pruning import pruned
from assistant.paths import DATA


def is_stored(column: Column) -> bool:
    return not column.formula and column.kind != "facet"


def with_bundled(inferred: Catalog) -> Catalog:
    shipped = {path.stem for path in DATA.glob("*.csv")}
    if shipped.isdisjoint(inferred.tables):
        return inferred
    bundled = bundled_catalog()
    known = {
        name: table
        for name, table in bundled.tables.items()
        if name in inferred.tables and _stored(table) == inferred.tables[name].columns.keys()
    }
    if not known:
        return inferred
    # The lists of sources come along with a copy of the data, but are not asked about.
    others = {
        name: replace(table, hidden=name in shipped and name not in bundled.tables)
        for name, table in inferred.tables.items()
        if name not in known
    }
    links = tuple(link for link in inferred.links if inferred.locate(link.child)[0] in others)
    curated = bundled.curated and all(table.hidden for table in others.values())
    return pruned(
        replace(bundled, tables=known | others, links=bundled.links + links, curated=curated)
    )


def _stored(table: Table) -> set[str]:
    return {name for name, column in table.columns.items() if is_stored(column)}
