"""SQL's rules for aggregates, checked before a database has to."""

from __future__ import annotations

from assistant.query import tree as t
from assistant.query.errors import NothingAsked


def check_grouping(query: t.Query) -> None:
    """A misreading can ask for a row's value beside a total of many rows, which means nothing."""
    for each in t.find(t.Query, query):
        shown = [*(named.expr for named in each.select), *each.having]
        totals = t.aggregates(*shown)
        if t.aggregates(*each.where, *each.group, *(total.arg for total in totals)):
            raise NothingAsked
        if (totals or each.group) and not all(_is_settled(node, each.group) for node in shown):
            raise NothingAsked


def _is_settled(node: t.Node, group: tuple[t.Node, ...]) -> bool:
    """Whether it has one value for each group."""
    if node in group or isinstance(node, t.Agg | t.Outer):
        return True
    if isinstance(node, t.Query):
        outer = t.find(t.Outer, *t.children(node), stop=(t.Query, t.Outer))
        return all(_is_settled(each.expr, group) for each in outer)
    is_a_row_s = isinstance(node, t.Col | t.Related)
    return not is_a_row_s and all(_is_settled(child, group) for child in t.children(node))
