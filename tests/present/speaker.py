"""Builds Intents briefly, and answers them as the agents do."""

from pathlib import Path
from typing import Any

from assistant.discovery.opening import open_catalog
from assistant.present.analysis import analyse, explain_empty, explain_unplannable
from assistant.query import tree as t
from assistant.query.errors import Unplannable
from assistant.query.execute import Executor
from assistant.query.intent import During, Intent, OneOf, Top, in_years
from assistant.query.template import Template
from assistant.storage.database import Database, Result

CANDIDATES = t.Col("college_entrance_examination", "candidates_count")
RETAKES = t.Col("college_entrance_examination", "retake_count")
RATE = t.Col("college_entrance_examination", "admission_rate")
ADMITTED = t.Col("college_entrance_admission", "admission_count")
UNDERGRADUATES = t.Col("college_entrance_admission", "undergraduate_admission_count")
COLLEGES = t.Col("college_entrance_admission", "university_count")
SCORE = t.Col("score_line", "score")
PROVINCE = t.Col("province", "province")
UNIVERSITY = t.Col("university", "university")
CITY = t.Col("university", "city")
IS_985 = t.Col("university", "is_985")
UNIVERSITIES = t.Agg("count", t.Rows("university"))


def ask(asked: t.Node | tuple[t.Node, ...], *filters: t.Node, **rest: Any) -> Intent:
    return Intent(asked=asked if isinstance(asked, tuple) else (asked,), filters=filters, **rest)


def year(first: int, last: int | None = None) -> During:
    return in_years(first, last or first)


def place(*names: str) -> OneOf:
    return OneOf(PROVINCE, names)


def line(track: str, batch: str) -> tuple[OneOf, OneOf]:
    return (
        OneOf(t.Col("score_line", "track"), (track,)),
        OneOf(t.Col("score_line", "batch"), (batch,)),
    )


def highest(key: t.Node, count: int = 1) -> Top:
    return Top(t.Sort(key, descending=True), count)


class Speaker:
    def __init__(self, url: str, home: Path) -> None:
        self.database = Database(url)
        self.catalog = open_catalog(self.database, home)
        self.executor = Executor(self.catalog, self.database.dialect, self._run)
        self.extra_queries = 0  # those that the last reply ran beyond its own
        self._max_rows = 1000

    def _run(self, template: Template) -> Result:
        self.extra_queries += 1
        return self.database.run(template, frozenset(self.catalog.tables), max_rows=self._max_rows)

    def say(self, intent: Intent, language: str = "zh", max_rows: int = 1000) -> str:
        self._max_rows = max_rows
        try:
            outcome = self.executor.execute(intent)
        except Unplannable as error:
            return explain_unplannable(error, intent, self.catalog, language)
        finally:
            self._max_rows, self.extra_queries = 1000, 0
        return (explain_empty if outcome.is_empty else analyse)(outcome, self.executor, language)
