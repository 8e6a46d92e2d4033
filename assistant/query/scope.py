"""The table whose rows a question is about, and how they are grouped."""

from __future__ import annotations

from dataclasses import replace

from assistant.catalog.model import Catalog
from assistant.query import tree as t
from assistant.query.errors import NothingAsked
from assistant.query.intent import (
    At,
    During,
    Intent,
    Overall,
    Time,
    sort_keys,
)
from assistant.query.joins import joins_of
from assistant.query.lower import Lowering, group_aggregates, own_tables
from assistant.query.measures import formula_of, is_title, kind_of, measures_in, tells_rows_apart


def aggregates_in(catalog: Catalog, *nodes: t.Node) -> list[t.Agg]:
    metrics = [formula_of(column, catalog) for column in t.find(t.Col, *nodes, stop=(At, Overall))]
    return group_aggregates(*nodes, *metrics)


def scope_of(intent: Intent, catalog: Catalog) -> Lowering:
    """The table whose rows the question is about, with the grouping that it implies."""
    if not intent.asked:
        raise NothingAsked
    joins, tables = joins_of(catalog, intent.via), catalog.tables
    shown = [*intent.asked, *intent.groups, *sort_keys(intent)]
    aggregates = aggregates_in(catalog, *shown, *intent.filters)
    named = own_tables(catalog, *aggregates, *shown)
    everything = own_tables(catalog, *shown, *intent.filters)
    if not any(tables[name].series for name in everything) and t.find(Time, *shown, stop=(At,)):
        everything += own_tables(catalog, *intent.kept)
    series = [name for name in everything if tables[name].series]
    if series and not t.find(t.Rows, *aggregates):
        finest = max(series, key=lambda n: (len(tables[n].key), n == joins.finest(series)))
        if finest in named or all(joins.determines(finest, name) for name in named):
            named = [finest]
    if intent.subject and not aggregates and not series:
        named.append(intent.subject)
    if not aggregates and not series:  # 它们的学校: show whose
        titles = [
            column.table
            for column in intent.kept
            if isinstance(column, t.Col) and tells_rows_apart(column, catalog)
        ]
        named += [name for name in titles[-1:] if named and name in joins.paths(named[0])]
    named = named or own_tables(catalog, *t.find(t.Rows, *shown))
    if not (named := named or everything):
        raise NothingAsked
    root = joins.finest(own_tables(catalog, *aggregates) or named)
    if not aggregates or series:
        root = joins.finest(named)
    filters = tuple(f for f in intent.filters if not aggregates_in(catalog, f))
    time = _time_column(catalog, [root, *everything, intent.subject], root)
    dated = [p.column for p in t.find(During, *filters, stop=(At,)) if isinstance(p.column, t.Col)]
    time = dated[0] if dated and not (series or catalog.curated) else time
    scope = Lowering(catalog, root, time, filters, None, intent.via)
    return replace(scope, group=_grouping(intent, scope)) if aggregates else scope


def _time_column(catalog: Catalog, named: list[str], root: str) -> t.Col | None:
    tables = catalog.tables
    if series := next((name for name in named if name and tables[name].series), None):
        return t.Col(series, tables[series].series)
    if catalog.curated:
        return None
    neighbours = [name for name, path in joins_of(catalog).paths(root).items() if len(path) == 1]
    for name in filter(None, [*named, *neighbours]):
        for column_name, column in tables[name].columns.items():
            if column.kind in ("year", "date") and not column.hidden:
                return t.Col(name, column_name)
    return None


def _grouping(intent: Intent, scope: Lowering) -> tuple[t.Node, ...]:
    catalog = scope.catalog
    plain = [
        node for node in (*intent.asked, *sort_keys(intent)) if not aggregates_in(catalog, node)
    ]
    if intent.top and len(plain) == 1 and not intent.groups and plain[0] not in intent.asked:
        plain = []  # the top rows are what is aggregated
    group = [*intent.groups, *plain]
    if scope.is_series and not all(
        catalog.column(m.table, m.name).additive for m in measures_in(catalog, intent)
    ):
        # An average over different kinds of line would describe none of them.
        kinds = [d for d in scope.dimensions() if kind_of(d, catalog) == "category"]
        averaged = any(a.function == "avg" for a in group_aggregates(*intent.asked))
        group += [kind for kind in kinds if averaged and not scope.pins(kind)]
    for title in [node for node in group if isinstance(node, t.Col) and is_title(node, catalog)]:
        if len(key := catalog.tables[title.table].key) == 1:  # two rows may share a name
            group.append(t.Col(title.table, key[0]))
    return t.unique(group)
