"""How often retrieval finds the right table when a suite's databases are merged into one.

    python benchmarks/retrieval.py SUITE

SUITE is a folder with cases.jsonl and the SQLite databases that it names. A conversation's first
turn counts as found if a table of its gold query is among the first five retrieved.
"""

from __future__ import annotations

import argparse
import json
import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import sqlglot
from sqlglot import exp

from assistant.discovery import open_catalog
from assistant.discovery.retrieval import Retriever
from assistant.storage.database import Database

Names = dict[str, dict[str, str]]  # a case's `db` -> its table -> the merged database's table


def read_cases(suite: Path) -> list[dict[str, Any]]:
    lines = (suite / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def merge_databases(suite: Path, target: Path) -> Names:
    """Copy every table, with its keys, into a new SQLite file.

    A name that several databases use is numbered (city, city_2), which tells retrieval nothing.
    """
    names: Names = {}
    uses: Counter[str] = Counter()
    with closing(sqlite3.connect(target.resolve().as_uri(), uri=True, isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        for source in sorted({case["db"] for case in read_cases(suite)}):
            db.execute("ATTACH ? AS source", [f"{(suite / source).resolve().as_uri()}?mode=ro"])
            listing = "SELECT name, sql FROM source.sqlite_master WHERE type = 'table'"
            definitions = dict(db.execute(listing))
            uses.update(name.lower() for name in definitions)
            renamed = names[source] = {
                name: name if uses[name.lower()] == 1 else f"{name}_{uses[name.lower()]}"
                for name in definitions
            }
            for name, definition in definitions.items():
                create = sqlglot.parse_one(definition, read="sqlite")
                for table in create.find_all(exp.Table):
                    table.set("this", exp.to_identifier(renamed.get(table.name, table.name), True))
                db.execute(create.sql("sqlite"))
                db.execute(f'INSERT INTO main."{renamed[name]}" SELECT * FROM source."{name}"')
            db.execute("DETACH source")
    return names


def first_turns(suite: Path, names: Names) -> list[tuple[str, set[str]]]:
    """Each conversation's first question, with the merged tables that its gold query reads."""
    turns = []
    for case in read_cases(suite):
        turn = case["turns"][0]
        used = {
            t.name.lower() for t in sqlglot.parse_one(turn["sql"], "sqlite").find_all(exp.Table)
        }
        gold = {new for old, new in names[case["db"]].items() if old.lower() in used}
        turns.append((turn["q"], gold))
    return turns


def report(
    label: str, retrieve: Callable[[str], list[str]], turns: list[tuple[str, set[str]]]
) -> None:
    first = found = 0
    seconds = []
    for question, gold in turns:
        start = time.perf_counter()
        tables = retrieve(question)
        seconds.append(time.perf_counter() - start)
        first += not gold.isdisjoint(tables[:1])
        found += not gold.isdisjoint(tables[:5])
    print(
        f"{label}: in the first five {found}/{len(turns)} ({found / len(turns):.1%}), "
        f"first {first / len(turns):.1%}, median {median(seconds) * 1000:.2f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    suite = parser.parse_args().suite
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        turns = first_turns(suite, merge_databases(suite, home / "merged.sqlite"))
        with closing(Database(f"sqlite:///{home / 'merged.sqlite'}")) as database:
            for state in ("inferred", "cached"):
                start = time.perf_counter()
                catalog = open_catalog(database, home)
                print(f"{len(catalog.tables)} tables {state}: {time.perf_counter() - start:.2f} s")
        retriever = Retriever(catalog, home)
        report("tables_by_name", retriever.tables_by_name, turns)
        start = time.perf_counter()
        print(f"{retriever.build()} texts indexed: {time.perf_counter() - start:.1f} s")
        if notice := retriever.take_notice(english=True):
            print(notice)
        report("search", lambda question: [hit.table for hit in retriever.search(question)], turns)


if __name__ == "__main__":
    main()
