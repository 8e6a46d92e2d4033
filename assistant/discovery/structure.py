"""What a database declares about its tables and views: types, comments and keys."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.engine import ObjectKind

from assistant.storage.database import Database

Storage = Literal["text", "number", "boolean", "date", "timestamp"]

_STORAGE: tuple[tuple[tuple[type, ...], Storage], ...] = (
    ((sa.Boolean,), "boolean"),
    ((sa.Integer, sa.Numeric, sa.Float), "number"),
    ((sa.DateTime,), "timestamp"),
    ((sa.Date,), "date"),
    ((sa.String, sa.Uuid), "text"),
)

# Reflection takes several queries a table. These take one, and change when its outcome would.
_SIGNATURES = {
    "sqlite": "SELECT name, sql FROM sqlite_master",
    "duckdb": """
        SELECT table_name, concat_ws(' ', column_name, data_type, comment) FROM duckdb_columns()
        WHERE database_name = current_database() AND schema_name = current_schema() AND NOT internal
        UNION ALL SELECT table_name, concat(sql, comment) FROM duckdb_tables()
        UNION ALL SELECT index_name, sql FROM duckdb_indexes()""",
    "postgres": """
        SELECT relname, concat_ws(' ', attname, atttypid, col_description(c.oid, attnum),
                                  obj_description(c.oid, 'pg_class'))
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0
        WHERE pg_table_is_visible(c.oid) AND relnamespace <> 'pg_catalog'::regnamespace
        UNION ALL SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace <> 'pg_catalog'::regnamespace""",
    "mysql": """
        SELECT table_name, concat_ws(' ', column_name, column_type, column_comment)
        FROM information_schema.columns WHERE table_schema = database()
        UNION ALL SELECT table_name, table_comment
        FROM information_schema.tables WHERE table_schema = database()
        UNION ALL SELECT table_name, concat_ws(' ', column_name, referenced_table_name)
        FROM information_schema.key_column_usage WHERE table_schema = database()""",
    "trino": """
        SELECT table_name, column_name, data_type
        FROM information_schema.columns WHERE table_schema = current_schema""",
}

# Only where a table can be sampled by pages, which is what the estimate is for.
_ROW_ESTIMATES = {
    "duckdb": """
        SELECT table_name, estimated_size FROM duckdb_tables()
        WHERE database_name = current_database() AND schema_name = current_schema()""",
    "postgres": """
        SELECT relname, reltuples FROM pg_class
        WHERE pg_table_is_visible(oid) AND relkind IN ('r', 'm')""",
}


@dataclass(frozen=True)
class DeclaredColumn:
    storage: Storage | None  # None where only the values can tell
    comment: str = ""
    choices: tuple[str, ...] = ()  # of an enumeration
    opaque: bool = False  # bytes, JSON or an array: large, and nothing to learn from


@dataclass(frozen=True)
class DeclaredTable:
    columns: dict[str, DeclaredColumn]
    comment: str = ""
    keys: tuple[tuple[str, ...], ...] = ()  # the primary key, then the unique ones
    references: tuple[tuple[str, str, str], ...] = ()  # column, parent table, its column or ""
    estimated_rows: int = 0


def signature(database: Database) -> list[str]:
    with database.connect() as connection:
        return sorted(map(str, connection.execute(sa.text(_SIGNATURES[database.dialect]))))


def read_structure(database: Database) -> dict[str, DeclaredTable]:
    with database.connect() as connection, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of types and indexes that SQLAlchemy does not know
        inspector = sa.inspect(connection)
        columns = _columns(inspector, database.dialect)
        comments = (
            _by_table(inspector.get_multi_table_comment(kind=ObjectKind.ANY))
            if connection.dialect.supports_comments
            else {}
        )
        # Trino has no keys, and reports a table's partitions as its index.
        keys, references = ({}, {}) if database.dialect == "trino" else _keys(inspector)
        query = _ROW_ESTIMATES.get(database.dialect)
        rows = {name: int(n) for name, n in connection.execute(sa.text(query))} if query else {}
    return {
        name: DeclaredTable(
            columns={column["name"]: _column(column) for column in found},
            comment=comments.get(name, {}).get("text") or "",
            keys=tuple(dict.fromkeys(keys.get(name, ()))),
            references=tuple(references.get(name, ())),
            estimated_rows=rows.get(name, 0),
        )
        for name, found in sorted(columns.items())
        if found
    }


def _by_table(reflected: Mapping[tuple[str | None, str], Any]) -> dict[str, Any]:
    return {name: found for (_, name), found in reflected.items()}


def _columns(inspector: sa.Inspector, dialect: str) -> dict[str, Any]:
    if dialect != "sqlite":
        return _by_table(inspector.get_multi_columns(kind=ObjectKind.ANY))
    columns = _by_table(inspector.get_multi_columns())
    for view in inspector.get_view_names():
        try:
            columns[view] = inspector.get_columns(view)
        except sa.exc.OperationalError:
            continue  # SQLite keeps a view whose table was dropped
    return columns


def _column(reflected: Mapping[str, Any]) -> DeclaredColumn:
    declared = reflected["type"]
    storage = next((name for types, name in _STORAGE if isinstance(declared, types)), None)
    return DeclaredColumn(
        storage,
        comment=reflected.get("comment") or "",
        choices=tuple(declared.enums) if isinstance(declared, sa.Enum) else (),
        opaque=storage is None and not isinstance(declared, sa.types.NullType),
    )


def _keys(
    inspector: sa.Inspector,
) -> tuple[dict[str, list[tuple[str, ...]]], dict[str, list[tuple[str, str, str]]]]:
    keys = {
        name: [tuple(key["constrained_columns"])] if key["constrained_columns"] else []
        for name, key in _by_table(inspector.get_multi_pk_constraint()).items()
    }
    for name, constraints in _by_table(inspector.get_multi_unique_constraints()).items():
        keys.setdefault(name, []).extend(tuple(found["column_names"]) for found in constraints)
    # SQLAlchemy misses some of SQLite's UNIQUE clauses, but not the indexes behind them.
    options: dict[str, Any] = {"include_auto_indexes": inspector.dialect.name == "sqlite"}
    for name, indexes in _by_table(inspector.get_multi_indexes(**options)).items():
        keys.setdefault(name, []).extend(
            tuple(index["column_names"])
            for index in indexes
            if index["unique"]
            and index["column_names"]
            and all(index["column_names"])
            # A partial index promises nothing about the other rows.
            and not any(option.endswith("_where") for option in index.get("dialect_options", ()))
        )
    references = {
        name: [
            (key["constrained_columns"][0], key["referred_table"], "".join(key["referred_columns"]))
            for key in found
            if len(key["constrained_columns"]) == 1
            and key["referred_schema"] in (None, inspector.default_schema_name)
        ]
        for name, found in _by_table(inspector.get_multi_foreign_keys()).items()
    }
    return keys, references
