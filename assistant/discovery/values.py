"""Fills in the values of a declared catalog's small tables from the database."""

from __future__ import annotations

from dataclasses import replace

from assistant.catalog.model import Catalog, Column
from assistant.query.compile import compile_query
from assistant.query.tree import Col, Named, Query
from assistant.storage.database import Database


def _lacks_values(column: Column) -> bool:
    return column.kind in ("name", "category") and not column.values and not column.sampled


def with_values(catalog: Catalog, database: Database) -> Catalog:
    tables = dict(catalog.tables)
    for name, table in catalog.tables.items():
        wanted = {n: c for n, c in table.columns.items() if _lacks_values(c) and not c.storage}
        read = list(dict.fromkeys([*wanted, *(a for c in wanted.values() for a in c.aliases_from)]))
        if not read:
            continue
        query = Query(name, tuple(Named(n, Col(name, n)) for n in read), distinct=True)
        result = database.run(compile_query(query, catalog, database.dialect), frozenset([name]))
        rows = [dict(zip(read, row, strict=True)) for row in result.rows]
        columns = dict(table.columns)
        for column_name, column in wanted.items():
            known = [row for row in rows if row[column_name]]
            aliases = dict(column.value_aliases)
            for row in known:
                others = [a for n in column.aliases_from if row[n] for a in row[n].split("|")]
                aliases[row[column_name]] = (*others, *aliases.get(row[column_name], ()))
            values = tuple(sorted({row[column_name] for row in known}))
            columns[column_name] = replace(column, values=values, value_aliases=aliases)
        tables[name] = replace(table, columns=columns)
    return replace(catalog, tables=tables)
