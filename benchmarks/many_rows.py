"""What a turn costs beyond its SQL, on one large DuckDB table that is generated for the run.

    python benchmarks/many_rows.py [--rows N]

The SQL's own time is what the driver spends on the statement that the answer shows, within the same
turn. Any other statement, such as a value's lookup, counts against the turn. The exit status is 1
if a question goes unanswered or its median misses the target.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import duckdb

from assistant import Assistant
from assistant.query.template import Template
from assistant.storage.database import Database

TARGET_MS = 50
ROUNDS = 5
TABLE = """
    CREATE TABLE 订单 AS SELECT
        i AS id,
        '赵钱孙李周吴郑王冯陈'[(hash(i, 0) % 10 + 1)::INT]
            || chr((ord('琳') + hash(i, 1) % 100)::INT)
            || chr((ord('雅') + hash(i, 5) % 100)::INT) AS 顾客,
        ['北京', '上海', '广州', '成都', '武汉'][(hash(i, 2) % 5 + 1)::INT] AS 城市,
        DATE '2020-01-01' + (hash(i, 3) % 1826)::INT AS 下单日期,
        hash(i, 4) % 100000 / 100 AS 金额
    FROM range(?) AS numbers(i)
"""
CONVERSATIONS = [
    ["一共有多少订单", "北京的呢", "上海呢"],
    ["2023年的总金额", "2024年呢", "平均金额呢"],
    ["每个城市的总金额", "从高到低排序"],
    ["金额最高的5个订单"],
    ["金额超过990的订单有哪些"],  # cut at the row limit, and counted
    ["赵琳雅的总金额"],  # one of 100,000 names, too many for the catalog's sample
]


@contextmanager
def driver_times() -> Iterator[dict[str, float]]:
    """The seconds that the driver spends on each template's SQL."""
    spent: dict[str, float] = defaultdict(float)
    run, fetch, running = Database.run, Database._fetch, ""

    def noted_run(database: Database, template: Template, *args: Any, **options: Any) -> Any:
        nonlocal running
        running = template.sql
        try:
            return run(database, template, *args, **options)
        finally:
            running = ""

    def timed_fetch(*args: Any) -> Any:
        start = time.perf_counter()
        result = fetch(*args)
        spent[running] += time.perf_counter() - start
        return result

    with patch.multiple(Database, run=noted_run, _fetch=timed_fetch):
        yield spent


def measure(bot: Assistant) -> dict[str, list[tuple[float, float, float]]]:
    """For each question and round: its SQL, other statements and all but its SQL, in seconds."""
    timings = defaultdict(list)
    with driver_times() as spent:
        for questions in CONVERSATIONS * ROUNDS:
            chat = bot.conversation()
            for question in questions:
                spent.clear()
                answer = chat.ask(question)
                if answer.status != "answered" or not answer.sql:
                    sys.exit(f"{question}: {answer.status}: {answer.text}")
                own = spent.pop(answer.sql)
                timings[question].append((own, sum(spent.values()), answer.seconds - own))
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=50_000_000)
    rows = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "orders.duckdb")
        with duckdb.connect(file) as db:
            db.execute(TABLE, [rows])
        with Assistant(f"duckdb:///{file}", folder) as bot:
            first = bot.conversation().ask(CONVERSATIONS[0][0])
            print(f"{rows:,} rows; first turn, with catalog inference: {first.seconds:.2f} s")
            timings = measure(bot)
    print(f"medians of {ROUNDS} rounds, in ms\n  own SQL  the rest  of it, other SQL")
    rests = []
    for question, rounds in timings.items():
        own, other, rest = (median(column) * 1000 for column in zip(*rounds, strict=True))
        rests.append(rest)
        print(f"{own:9.1f} {rest:9.1f} {other:17.1f}  {question}")
    print(
        f"beyond the SQL: median {median(rests):.1f} ms, worst {max(rests):.1f} ms "
        f"(target: under {TARGET_MS})"
    )
    sys.exit(max(rests) >= TARGET_MS)


if __name__ == "__main__":
    main()
