"""The measure that a message names stands in for the blanks in its other parts."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.assemble.draft import Draft
from assistant.query import tree as t
from assistant.query.intent import Amount, At, Change, Figure, Overall, Place
from assistant.query.lower import own_tables
from assistant.query.measures import kind_of, measures_in


def _is_count(node: t.Node) -> bool:
    return isinstance(node, t.Agg) and node.function == "count"


def name_the_figure(draft: Draft) -> None:
    """Where the message itself names a measure, that is the figure that its other parts mean."""
    catalog, intent = draft.catalog, draft.intent
    parts = [*draft.asked, *([intent.top.by.key] if intent.top else []), *draft.filters]
    parts = [part.part if isinstance(part, t.Not) else part for part in parts]
    sides = [part.left if isinstance(part, t.Cmp) else part for part in parts]
    values = [side.value if isinstance(side, Change) else side for side in sides]
    named = [
        value
        for value in values
        if kind_of(value, catalog) == "measure"
        and not isinstance(value, At | Overall | Place | Amount)
        and not t.find(Figure, value)
        and not (
            value in draft.asked
            and _is_count(value)
            and not intent.groups
            and len(draft.asked) == 1
        )
    ]
    if not named and (compared := [part.right for part in parts if isinstance(part, t.Cmp)]):
        named += measures_in(catalog, *compared)
    if not named:
        return
    figure = named[0]
    plain = figure.arg if isinstance(figure, t.Agg) and figure.function != "count" else figure

    def name(node: t.Node) -> t.Node | None:
        if isinstance(node, t.Agg) and node.arg == Figure():
            return t.Agg(node.function, plain)
        return figure if node == Figure() else None

    if (
        Figure() in draft.asked
        and "counting" in draft.reading.cues
        and figure not in draft.asked
        and not catalog.curated
    ):
        rows = t.Rows(intent.subject or own_tables(catalog, figure)[0])  # 售价超过100的有多少个
        draft.asked = [t.Agg("count", rows) if node == Figure() else node for node in draft.asked]
    whole = t.transform(
        replace(intent, asked=tuple(draft.asked), filters=tuple(draft.filters)), name
    )
    draft.intent, draft.asked, draft.filters = whole, [*whole.asked], [*whole.filters]
