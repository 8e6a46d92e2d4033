"""Chooses the columns that name a table's rows."""

from __future__ import annotations

from assistant.discovery import clues
from assistant.discovery.profile import Profile, noun

_OWN = 3  # from this strength on, the header itself says that it names this table's rows


def name_columns(table: Profile) -> list[str]:
    """The best first. A table of facts or links has none."""
    referring = {column for column, _, _ in table.declared.references}
    others = (referring | table.stems.keys()) - {table.identifier}
    # Rows that have an identity of their own, or at least do not hang on other tables' rows.
    entity = (table.identifier is not None and table.identifier not in referring) or not others
    strengths = {
        name: max(_strength(table, name, phrase, entity) for phrase in phrases)
        for name, column in table.columns.items()
        if column.kind == "category" and column.storage == "text" and name not in others
        if (phrases := table.headers[name].phrases)
    }
    ranked = sorted((n for n in strengths if strengths[n]), key=lambda name: -strengths[name])
    return [name for name in ranked if strengths[name] >= _OWN] or ranked[:1]


def _strength(table: Profile, name: str, phrase: str, entity: bool) -> float:
    sample = table.samples[name]
    ending = clues.NAME.search(phrase)
    if ending and ((entity and table.identifier) or sample.variety >= 0.5):
        stem = noun(clues.NAME_QUALIFIER.sub("", phrase[: ending.start()]))
        lesser = 1.5 if clues.LESSER_NAME.search(phrase) else 0
        if not stem or stem in table.nouns:
            return 5 - lesser
        if any(_echoes(stem, word, anywhere=entity) for word in table.nouns):
            return 4.5 - lesser
        if entity and sample.variety >= 0.8:
            return 2
    if sample.variety < 0.5 or not (entity or noun(phrase) in table.nouns):
        return 0
    if any(word.endswith(noun(phrase)) for word in table.nouns):
        return 2.5
    if name == table.identifier:
        return 1.5
    first = next(n for n, column in table.columns.items() if column.kind != "key")
    return 1 if name == first and sample.variety >= 0.95 and len(sample.values) > 1 else 0


def _echoes(stem: str, table_noun: str, *, anywhere: bool) -> bool:
    """书 of 书名 echoes 图书. Only an entity's name may echo the start of the table's."""
    return table_noun.endswith(stem) or (anywhere and table_noun.startswith(stem))
