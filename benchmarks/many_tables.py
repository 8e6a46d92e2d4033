"""A warm turn on a suite's databases merged into one, against a warm turn on the bundled data.

    python benchmarks/many_tables.py SUITE

SUITE is as for retrieval.py. The two sides take turns in one process, so that a busy machine slows
both. The exit status is 1 if the ratio of the medians misses the target.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from retrieval import merge_databases, read_cases

from assistant import Answer, Assistant

TARGET = 10
BUNDLED_SUITE = Path(__file__).parent / "suites" / "gaokao"


def converse(bot: Assistant, case: dict[str, Any]) -> list[Answer]:
    chat = bot.conversation()
    return [chat.ask(turn["q"]) for turn in case["turns"]]


def report(label: str, answers: list[Answer]) -> float:
    times = [answer.seconds * 1000 for answer in answers]
    print(
        f"{label}: {len(times)} turns, median {median(times):.1f} ms, "
        f"95th percentile {quantiles(times, n=20)[-1]:.1f} ms"
    )
    return median(times)


def compare(suite: Path, home: Path) -> float:
    merge_databases(suite, home / "merged.sqlite")
    with (
        Assistant(home=home) as small,
        Assistant(f"sqlite:///{home / 'merged.sqlite'}", home) as large,
    ):
        pairs = list(zip(read_cases(suite), cycle(read_cases(BUNDLED_SUITE))))
        # A tenth of the conversations warm it up, and are not timed.
        for theirs, ours in pairs[::10]:
            converse(large, theirs)
            converse(small, ours)
        del pairs[::10]
        bundled, merged = [], []
        for theirs, ours in pairs:
            merged += converse(large, theirs)
            bundled += converse(small, ours)
        floor = report(f"{len(small.catalog.tables)} bundled tables", bundled)
        ratio = report(f"{len(large.catalog.tables)} merged tables", merged) / floor
    report("  of which answered", [answer for answer in merged if answer.status == "answered"])
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    suite = parser.parse_args().suite
    os.environ.pop("GAOKAO_DB", None)  # it would take the place of the bundled data
    with tempfile.TemporaryDirectory() as folder:
        ratio = compare(suite, Path(folder))
    print(f"ratio of the medians: {ratio:.1f} (target: under {TARGET})")
    sys.exit(ratio >= TARGET)


if __name__ == "__main__":
    main()
