"""The last touches to an Intent, whether it stood alone or was merged."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.items import unit_of
from assistant.language.merge.conditions import displaces, series_in_use
from assistant.language.merge.meeting import Meeting, dimension_of, has_range, plain, sort_keys
from assistant.language.merge.pointers import resolve_earlier
from assistant.query import tree as t
from assistant.query.errors import Unplannable, WrongUnit
from assistant.query.intent import Amount, At, Change, During, Intent, OneOf, Time
from assistant.query.lower import group_aggregates, own_tables
from assistant.query.measures import columns_of, is_title, measures_in, title_of
from assistant.query.plan import scope_of
from assistant.query.settle import settle


def finished(m: Meeting, intent: Intent) -> Intent:
    for step in (
        resolve_earlier,
        _with_something_asked,
        _with_own_score,
        _amount_against_own_figure,
        _with_asides,
        _with_total,
        _with_each,
        _without_moot_denials,
        _in_the_unit_asked,
    ):
        intent = step(m, intent)
    return intent


def _with_something_asked(m: Meeting, intent: Intent) -> Intent:
    """With nothing asked outright, the question is about the rows that it describes."""
    if intent.asked:
        return intent
    keys = sort_keys(intent)
    described = [f for f in intent.filters if not (isinstance(f, OneOf) and is_title(f.column, m.catalog))]
    tables = own_tables(m.catalog, *keys, *described) or own_tables(m.catalog, *intent.filters)
    if intent.groups:
        count = [t.Agg("count", t.Rows(m.joins.finest(tables)))] if tables and m.said("grouped", "by") and not keys else []
        return replace(intent, asked=(*intent.groups, *count), groups=())
    if m.is_series(intent):
        figures = [node for node in (*keys, *measures_in(m.catalog, intent)) if m.is_measure(node)]
        return replace(intent, asked=tuple(figures[:1]))
    if tables and m.said("details"):
        return replace(intent, asked=tuple(columns_of(m.joins.finest(tables), m.catalog)))
    if not (tables and (described or keys)):
        return intent
    table = m.joins.finest(tables)
    owners = [name for name in m.joins.paths(table) if m.joins.determines(table, name)]
    named = own_tables(m.catalog, *(f for f in intent.filters if f not in described))
    titles = [title for name in owners if name not in named and (title := title_of(name, m.catalog))]
    return replace(intent, asked=tuple(titles[:1]))


def _with_own_score(m: Meeting, intent: Intent) -> Intent:
    """这个分比本科线高多少 is about the number that the user gave."""
    number = m.reading.mentioned or (m.context.amount if m.reading.pointers or not m.new.filters else None)
    last = intent.asked[-1] if intent.asked else None
    if not (number and isinstance(last, Change | t.Cmp) and t.find(At, *m.new.asked)):
        return intent
    value, base = (last.value, last.base) if isinstance(last, Change) else (last.left, last.right)
    if not isinstance(base, At) or unit_of(value, m.catalog) != (number.unit or "分"):
        return intent
    own = [f for f in m.new.filters if dimension_of(f) in map(dimension_of, base.conditions)]
    if own or base.years_back or all(isinstance(c, During) for c in base.conditions):
        return intent
    mine = replace(last, value=number) if isinstance(last, Change) else replace(last, left=number)
    return replace(intent, asked=(*intent.asked[:-1], mine))


def _amount_against_own_figure(m: Meeting, intent: Intent) -> Intent:
    """In 520比一本线高多少 the conditions on the line are the question's own."""
    moved: list[t.Node] = []

    def unwrap(node: t.Node) -> t.Node | None:
        if isinstance(node, t.Cmp | Change):
            value, base = (node.left, node.right) if isinstance(node, t.Cmp) else (node.value, node.base)
            if isinstance(value, Amount) and isinstance(base, At):
                moved.extend(base.conditions)
                return t.substitute(node, base, base.expr)
        return None

    intent = t.transform(intent, unwrap)
    others = [f for f in intent.filters if dimension_of(f) not in map(dimension_of, moved)]
    return replace(intent, filters=t.unique([*others, *moved]))


def _with_asides(m: Meeting, intent: Intent) -> Intent:
    """An aside's place or year counts where the question has none and can take one."""
    new = m.new
    stated = [c for c in t.walk([new]) if isinstance(c, OneOf | During)]
    spoken_for = [*map(dimension_of, stated), *map(plain, (*new.asked, *new.groups)), *m.reading.lifted]
    if new.all_years or new.recent or m.reading.shift or m.said("latest"):
        spoken_for.append(Time())
    for condition in m.reading.soft[::-1]:
        narrower = any(displaces(m, c, condition) or displaces(m, condition, c) for c in stated)
        if dimension_of(condition) in spoken_for or narrower:
            continue
        others = [f for f in intent.filters if not displaces(m, condition, f)]
        tried = replace(intent, filters=(*others, condition))
        if _can_take(m, tried, condition):
            intent = tried
            spoken_for.append(dimension_of(condition))
    return intent


def _can_take(m: Meeting, intent: Intent, condition: t.Node) -> bool:
    series = {table for table in own_tables(m.catalog, condition) if m.catalog.tables[table].series}
    try:
        admitted = scope_of(settle(intent, m.catalog), m.catalog).admits(condition)
    except Unplannable:
        return False
    return admitted and series <= series_in_use(m, intent)


def _with_total(m: Meeting, intent: Intent) -> Intent:
    """一共 adds up a series only where the question spans several years or places."""
    if not m.said("total") or intent.groups or intent.top or m.things(intent) or m.said("respectively", "each"):
        return intent
    places = [f for f in intent.filters if isinstance(f, OneOf) and not m.is_series(f)]
    levels = [f for f in intent.filters if isinstance(f, OneOf) and m.kind(f.column) == "facet" and len(f.values) > 1]
    intent = replace(intent, filters=tuple(f for f in intent.filters if f not in levels))
    if not (has_range(intent) or any(len(f.values) > 1 or not is_title(f.column, m.catalog) for f in places)):
        return intent
    stored = [n for n in intent.asked if isinstance(n, t.Col) and m.is_series(n) and m.is_measure(n)]
    return replace(intent, asked=tuple(t.Agg("sum", n) if n in stored else n for n in intent.asked))


def _with_each(m: Meeting, intent: Intent) -> Intent:
    """北京和上海各有几所"""
    if not (m.said("respectively", "each") and group_aggregates(*intent.asked)) or intent.groups or m.things(intent):
        return intent
    lists = [f.column for f in intent.filters if isinstance(f, OneOf) and len(f.values) > 1]
    return replace(intent, groups=tuple(c for c in lists if m.kind(c) != "facet")[:1])


def _without_moot_denials(m: Meeting, intent: Intent) -> Intent:
    subject = own_tables(m.catalog, *intent.asked)[:1]
    filters: list[t.Node] = []
    for condition in intent.filters:
        denied = condition.part if isinstance(condition, t.Not) else None
        if isinstance(denied, t.Related) and [denied.table] == subject and denied.conditions:
            filters.append(t.Not(t.all_of(denied.conditions)))  # 没有211的学校: the school is the subject
        elif not denied or not any(_pins(f, denied) for f in intent.filters):  # 不是2018，是2019
            filters.append(condition)
    return replace(intent, filters=tuple(filters))


def _pins(condition: t.Node, denied: t.Node) -> bool:
    if condition == denied or dimension_of(condition) != dimension_of(denied):
        return False
    if isinstance(condition, During):
        return condition.years[0] == condition.years[1]
    return isinstance(condition, OneOf) and len(condition.values) == 1


def _in_the_unit_asked(m: Meeting, intent: Intent) -> Intent:
    """过一本线的有多少人 names a score but asks for people."""
    unit = m.reading.unit
    figures = [node for node in intent.asked if isinstance(node, t.Col) and m.is_measure(node)]
    if m.catalog.curated and unit and figures and m.said("howmany") and not t.find(Amount, m.new):
        if all(unit_of(figure, m.catalog) not in (unit, "") for figure in figures):
            raise WrongUnit(figures[0])
    return intent
