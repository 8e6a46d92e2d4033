"""Settles a short name that several rows share, where the conversation says which is meant."""

from __future__ import annotations

from dataclasses import replace

from assistant.agents.state import Turn
from assistant.query import tree as t
from assistant.query.intent import Intent, OneOf
from assistant.query.joins import joins_of
from assistant.query.measures import kind_of


def settle_name(turn: Turn) -> None:
    understood = turn.understanding
    if not understood or understood.kind != "ambiguous" or not understood.intent:
        return
    column = understood.options[0].column
    names = tuple(value for option in understood.options for value in option.values)
    earlier = turn.context.intent.filters if turn.context.intent else ()
    shown = [name for name in names if name in turn.context.values_of(column)]
    fitting = _in_place(turn, OneOf(column, names), understood.said) or shown
    fitting = fitting or _in_place(turn, OneOf(column, names), earlier)
    if len(fitting) == 1:
        chosen = OneOf(column, (fitting[0],))
        intent = t.transform(understood.intent, lambda n: chosen if n == understood.options[0] else None)
        kind = "unplannable" if understood.error else "question"
        turn.understanding = replace(understood, kind=kind, intent=intent, corrections=(*understood.corrections, (understood.words[0], str(fitting[0]))))  # type: ignore[arg-type]


def _in_place(turn: Turn, names: OneOf, conditions: tuple[t.Node, ...]) -> list[t.Value]:
    """Those of the named rows that lie where the conditions say."""
    catalog = turn.workspace.catalog
    places = tuple(
        condition
        for condition in conditions
        if isinstance(condition, OneOf)
        and condition.column != names.column
        and kind_of(condition.column, catalog) != "flag"
        and joins_of(catalog).determines(names.column.table, condition.column.table)
    )
    if not places:
        return []
    outcome = turn.workspace.executor.execute(Intent(asked=(names.column,), filters=(names, *places)))
    return list(turn.context.after(outcome).values_of(names.column))
