"""Finds how tables join: by declared foreign keys, then by names that the values bear out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from assistant.catalog.model import Link
from assistant.discovery import clues
from assistant.discovery.profile import Profile, noun
from assistant.discovery.sampling import stored_among
from assistant.storage.database import Database

_CONTAINED = 0.9  # real tables have a few orphans
_PROBES = 50
_MOST_CANDIDATES = 5
_CERTAIN = 3  # a name this good is believed even when the table is empty

Target = tuple[Profile, str]


def find_links(
    database: Database, tables: Mapping[str, Profile], titles: Mapping[str, str]
) -> Iterator[Link]:
    targets = [(t, column) for t in tables.values() for column in _targets(t, titles.get(t.name))]
    joined: set[frozenset[str]] = set()
    declared = {name: dict(_declared(table, tables)) for name, table in tables.items()}
    for child in tables.values():
        for column in child.columns:
            target = declared[child.name].get(column) or _guess(database, child, column, targets)
            if target is None:
                continue
            link = Link(
                f"{child.name}.{column}",
                f"{target[0].name}.{target[1]}",
                one_to_one=child.is_unique(column),
            )
            back = declared[target[0].name].get(target[1])
            guessed_against = column not in declared[child.name] and back and back[0] is child
            if not guessed_against and (ends := frozenset((link.child, link.parent))) not in joined:
                joined.add(ends)
                yield link


def _declared(child: Profile, tables: Mapping[str, Profile]) -> Iterator[tuple[str, Target]]:
    # SQLite accepts a reference in another case, to nothing, or to a column that repeats.
    for written, parent_name, parent_column in child.declared.references:
        if (column := _spelt(written, child.columns)) and (name := _spelt(parent_name, tables)):
            parent = tables[name]
            key = _spelt(parent_column, parent.columns) if parent_column else parent.identifier
            if key and parent.samples[key].variety == 1:
                yield column, (parent, key)


def _spelt(name: str, known: Iterable[str]) -> str | None:
    return name if name in known else next((k for k in known if k.lower() == name.lower()), None)


def _targets(table: Profile, title: str | None) -> Iterator[str]:
    for name, column in table.columns.items():
        sample = table.samples[name]
        distinct_title = name == title and sample.whole and sample.variety == 1
        unique = name == table.identifier or table.is_unique(name) or distinct_title
        if unique and column.kind in ("key", "category"):
            yield name


def _guess(database: Database, child: Profile, column: str, targets: list[Target]) -> Target | None:
    if child.columns[column].kind not in ("key", "category"):
        return None
    storage = child.columns[column].storage
    named = [
        (strength, parent, key)
        for parent, key in targets
        if parent.columns[key].storage == storage
        and (strength := _name_strength(child, column, parent, key))
    ]
    named.sort(key=lambda candidate: -candidate[0])
    if not child.samples[column].values:
        held = [candidate for candidate in named if candidate[0] >= _CERTAIN]
    else:
        # Asking the database is for a few likely parents; a sample in hand costs nothing.
        held = [
            (strength, parent, key)
            for at, (strength, parent, key) in enumerate(named)
            if (parent.samples[key].whole or (at < _MOST_CANDIDATES and strength > 1))
            and _contained(database, child, column, parent, key)
        ]
    # Between two parents that fit equally well, no join is better than the wrong one.
    if not held or (len(held) > 1 and held[0][0] == held[1][0]):
        return None
    return held[0][1:]


def _name_strength(child: Profile, column: str, parent: Profile, key: str) -> float:
    stems = child.stems.get(column)
    if parent is child:
        refers_up = stems and key == parent.identifier != column
        return _CERTAIN if refers_up and clues.says(clues.PARENT, child.headers[column]) else 0
    if stems is None:
        return _natural_strength(child, column, parent, key)
    if key not in parent.stems:
        return 0
    stems = tuple(stem for stem in stems if stem and stem not in child.nouns)
    same_name = column.lower() == key.lower()
    if any(stem in parent.nouns for stem in stems):
        return _CERTAIN + (same_name or key == parent.identifier)
    if column == child.identifier:
        return 0
    if any(s.endswith(n) or n.endswith(s) for s in stems for n in parent.nouns if n):
        return 2 + same_name / 2
    if stems and same_name:
        return 1.5
    # Small whole numbers fit into any table's ids; text identifiers do not do so by chance.
    return 1 if stems and child.columns[column].storage == "text" else 0


def _natural_strength(child: Profile, column: str, parent: Profile, key: str) -> float:
    """For text that holds the parent's name or code, such as a `country` column."""
    if child.columns[column].storage != "text" or key in parent.stems:
        return 0
    for phrase in child.headers[column].phrases:
        stem = noun(clues.NAME.sub("", phrase))
        if stem and stem not in child.nouns and any(n and stem.endswith(n) for n in parent.nouns):
            return 2
    same_name = column.lower() == key.lower() and not clues.NAME.fullmatch(column.lower())
    return 1.5 if same_name and parent.is_unique(key) else 0


def _contained(database: Database, child: Profile, column: str, parent: Profile, key: str) -> bool:
    values = list(child.samples[column].distinct)
    known = parent.samples[key].distinct
    if sum(value in known for value in values) >= _CONTAINED * len(values):
        return True
    if parent.samples[key].whole or not known:
        return False
    probes = values[:_PROBES]
    return len(stored_among(database, parent.name, key, probes)) >= _CONTAINED * len(probes)
