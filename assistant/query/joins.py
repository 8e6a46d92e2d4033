"""Paths between tables, and whether following them can repeat a row."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from assistant.catalog.model import Catalog
from assistant.query.tree import Col


@dataclass(frozen=True)
class Step:
    start: Col
    end: Col
    upward: bool  # from child to parent
    to_many: bool


Path = tuple[Step, ...]


class Joins:
    def __init__(self, catalog: Catalog, via: tuple[Col, ...]) -> None:
        self._steps: dict[str, list[Step]] = defaultdict(list)
        self._paths: dict[str, dict[str, Path]] = {}
        self._via = via
        self.parents: dict[Col, Col] = {}
        for link in catalog.links:
            child, parent = Col(*catalog.locate(link.child)), Col(*catalog.locate(link.parent))
            self.parents[child] = parent
            self._steps[child.table].append(Step(child, parent, True, False))
            self._steps[parent.table].append(Step(parent, child, False, not link.one_to_one))

    def paths(self, root: str) -> dict[str, Path]:
        """The cheapest path from `root` to each table that it reaches."""
        if root not in self._paths:
            found: dict[str, Path] = {}
            pending: list[tuple[float, int, str, Path]] = [(0, 0, root, ())]
            pushed = 0
            while pending:
                cost, _, table, path = heapq.heappop(pending)
                if table not in found:
                    found[table] = path
                    for step in self._steps[table]:
                        pushed += 1
                        total = cost + self._cost(path, step)
                        heapq.heappush(pending, (total, pushed, step.end.table, (*path, step)))
            self._paths[root] = found
        return self._paths[root]

    def _cost(self, path: Path, step: Step) -> float:
        if step.start in self._via or step.end in self._via:
            return 0.4
        # Two children of one parent are related more loosely than two parents of one child.
        return 1.5 if path and path[-1].upward and step.to_many else 1

    def determines(self, root: str, table: str) -> bool:
        """Whether a row of `root` has at most one row of `table`."""
        path = self.paths(root).get(table)
        return path is not None and not any(step.to_many for step in path)

    def finest(self, tables: Iterable[str]) -> str:
        """The table that determines most of the others."""
        found = list(tables)

        def reach(root: str) -> tuple[int, int]:
            reached = [self.paths(root)[t] for t in found if self.determines(root, t)]
            return len(reached), sum(step.upward for path in reached for step in path)

        return max(found, key=reach)

    def nearest(self, root: str, column: Col) -> Col:
        """The foreign key that holds the same values as `column`, if that saves a join."""
        path = self.paths(root).get(column.table)
        return path[-1].start if path and path[-1].upward and path[-1].end == column else column


@lru_cache(maxsize=64)
def joins_of(catalog: Catalog, via: tuple[Col, ...] = ()) -> Joins:
    return Joins(catalog, via)
