"""The bundled lists of where each figure was seen, read when first needed."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from functools import cache

from assistant.catalog.notes import Mark
from assistant.paths import DATA


@cache
def marked(files: tuple[str, ...], mark: Mark, table: str, column: str) -> set[tuple[int, str]]:
    """The year and place of each of a column's figures that has the mark. No place is ''."""
    found: set[tuple[int, str]] = set()
    for row in (row for file in files for row in _rows(file)):
        if (row["table"], row["column"]) == (table, column):
            said = f"{row['basis']} {row['agreement']}"
            if any(w in said for w in mark.has) and not any(w in said for w in mark.unless):
                place, colon, _ = row["basis"].split(" ")[0].partition(":")
                found.update((year, place if colon else "") for year in _years(row["years"]))
    return found


@cache
def _rows(file: str) -> list[dict[str, str]]:
    with (DATA / file).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def _years(text: str) -> Iterator[int]:
    """1978;1980-1992"""
    for run in text.split(";"):
        first, _, last = run.partition("-")
        if first.isdigit():
            yield from range(int(first), int(last or first) + 1)
