"""SQL that the user wrote: guarded, run, and kept as the next follow-up's template."""

from __future__ import annotations

import re
from typing import Any

from sqlglot import exp

from assistant.agents.state import SavedTemplate, State, Turn
from assistant.catalog.model import Catalog
from assistant.present import replies
from assistant.query.guard import Refused, parse
from assistant.query.intent import During, Intent, OneOf
from assistant.query.template import Template, lift
from assistant.query.tree import Node

_STATEMENT = re.compile(
    r"\bselect\b.*\bfrom\b|^\s*select\s+[\d*']|\b(?:drop|alter|create|truncate)\s+(?:table|database|view)\b"
    r"|\bdelete\s+from\b|\binsert\s+into\b|\bupdate\s+\S+\s+set\b|\bunion\s+select\b|'\s*or\s+'?1|;\s*--",
    re.IGNORECASE | re.DOTALL,
)


def looks_like_sql(message: str) -> bool:
    return bool(_STATEMENT.search(message))


def run(turn: Turn) -> State:
    try:
        return _answer(lift(turn.message, turn.workspace.database.dialect), turn)
    except Refused as refusal:
        turn.reply("declined", replies.fixed("refused", turn.language, reason=refusal))
        return State()


def rebind(saved: SavedTemplate, turn: Turn) -> State:
    """Run the SQL again if the message is nothing but new values for its equalities."""
    understood = turn.understanding
    if not understood or not understood.said:
        return State()
    # Typed SQL leaves the parser no question to edit, so to it 2018年呢 asks for nothing.
    if not (understood.only_values or understood.intent == Intent(filters=understood.said)):
        return State()
    compared = {
        equality.right.name: equality.left.name
        for equality in parse(saved["sql"], turn.workspace.database.dialect).find_all(exp.EQ)
        if isinstance(equality.left, exp.Column) and isinstance(equality.right, exp.Placeholder)
    }
    params = dict(saved["params"])
    for condition in understood.said:
        columns, value = _new_value(condition, turn.workspace.catalog)
        names = [name for name, column in compared.items() if column in columns]
        if len({saved["params"][name] for name in names}) != 1:
            return State()
        params |= dict.fromkeys(names, value)
    return _answer(Template(saved["sql"], params), turn)


def _new_value(condition: Node, catalog: Catalog) -> tuple[set[str], Any]:
    """The names of the columns that the condition could fill, and with what."""
    if isinstance(condition, OneOf) and len(condition.values) == 1:
        return {condition.column.name}, condition.values[0]
    if isinstance(condition, During) and condition.years[0] == condition.years[1]:
        years = {name for _, name, column in catalog.visible_columns() if column.kind == "year"}
        return years, condition.years[0]
    return set(), None


def _answer(template: Template, turn: Turn) -> State:
    result = turn.workspace.run(template)
    turn.question = template.sql
    turn.reply(
        "answered" if result.rows else "no_data",
        replies.rows_found(
            result.columns, result.rows, result.total, template.params, turn.language
        ),
        sql=template.sql,
        params=template.params,
        columns=result.columns,
        rows=result.rows,
        total_rows=result.total,
    )
    return State(
        template=SavedTemplate(sql=template.sql, params=template.params, shape=""), context=None
    )
