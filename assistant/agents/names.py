"""Settles a short name that several rows share, where the conversation says which is meant."""

from __future__ import annotations

from dataclasses import replace

from assistant.agents.state import Turn
from assistant.query import tree as t
from assistant.query.intent import Intent, OneOf, with_values
from assistant.query.joins import joins_of
from assistant.query.measures import kind_of


def settle_name(turn: Turn) -> None:
    """上海的交大, or 交大 after a list that held only one of them."""
    understood = turn.understanding
    if not understood or understood.kind != "ambiguous" or not understood.intent:
        return
    names = _all_of(understood.options)
    earlier = turn.context.intent.filters if turn.context.intent else ()
    shown = [name for name in names.values if name in turn.context.values_of(names.column)]
    fitting = _lying_in(turn, names, understood.said) or shown or _lying_in(turn, names, earlier)
    if len(fitting) == 1:
        turn.understanding = replace(
            understood,
            kind="unplannable" if understood.error else "question",
            intent=with_values(understood.intent, understood.options[0], (fitting[0],)),
            corrections=(*understood.corrections, (understood.words[0], str(fitting[0]))),
        )


def narrow_to_reply(turn: Turn) -> None:
    """广州那所, in reply to the question which was meant."""
    understood, options = turn.understanding, turn.context.options
    if understood and understood.intent and options and turn.context.pending:
        names = _all_of(options)
        fitting = _lying_in(turn, names, understood.said)
        if names in understood.intent.filters and len(fitting) == 1:
            others = tuple(f for f in understood.intent.filters if f not in understood.said)
            intent = with_values(replace(understood.intent, filters=others), names, (fitting[0],))
            turn.understanding = replace(understood, intent=intent)


def _all_of(options: tuple[OneOf, ...]) -> OneOf:
    return OneOf(options[0].column, tuple(value for option in options for value in option.values))


def _lying_in(turn: Turn, names: OneOf, conditions: tuple[t.Node, ...]) -> list[t.Value]:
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
    found = turn.workspace.executor.execute(Intent(asked=(names.column,), filters=(names, *places)))
    return list(turn.context.after(found).values_of(names.column))
