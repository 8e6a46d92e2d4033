"""One database with all that the agents know about it. Each part is made on first use."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import make_url

from assistant.catalog.files import bundled_catalog
from assistant.catalog.model import Catalog
from assistant.discovery import find_values, open_catalog, remember_alias, with_remembered
from assistant.discovery.retrieval import Retriever
from assistant.discovery.values import with_values
from assistant.language.lexicon import Lexicon
from assistant.language.parser import Parser
from assistant.query.execute import Executor
from assistant.query.joins import joins_of
from assistant.query.template import Template
from assistant.storage.bundled import bundled_url
from assistant.storage.database import Database, Result

SMALL_CATALOG = 12  # tables; up to here every one is weighed for every question
REMEMBERED_RESULTS = 256


def _remembering(run: Callable[[Template], Result]) -> Callable[[Template], Result]:
    @lru_cache(REMEMBERED_RESULTS, typed=True)
    def result_of(sql: str, /, **params: Any) -> Result:
        return run(Template(sql, params))

    def recall(template: Template) -> Result:
        result = result_of(template.sql, **template.params)
        return replace(result, rows=list(result.rows))  # the caller may change its rows

    return recall


class Workspace:
    def __init__(self, url: str | None, home: Path) -> None:
        self.home = home
        self.is_bundled = url is None
        self.database = Database(url or bundled_url(home))
        self._stale = False

    @cached_property
    def catalog(self) -> Catalog:
        if self.is_bundled:
            described = with_remembered(bundled_catalog(), self.home, None)
        else:
            described = open_catalog(self.database, self.home, refresh=self._stale)
        self._stale = False
        return with_values(described, self.database)

    @cached_property
    def retriever(self) -> Retriever:
        return Retriever(self.catalog, self.home)

    @cached_property
    def parser(self) -> Parser:
        return self.parser_for(self.catalog)

    def parser_for(self, catalog: Catalog) -> Parser:
        topic = (
            "" if self.is_bundled else Path(make_url(self.database.display_url).database or "").stem
        )
        return Parser(Lexicon(catalog, topic), self._stored_values)

    @cached_property
    def executor(self) -> Executor:
        # The bundled file never changes, and follow-ups ask it for the same context again.
        run = _remembering(self.run) if self.is_bundled else self.run
        return Executor(self.catalog, self.database.dialect, run)

    def run(self, template: Template) -> Result:
        return self.database.run(template, frozenset(self.catalog.tables))

    def likely_tables(self, message: str, in_context: list[str]) -> set[str]:
        """Empty when the catalog is small enough to need no narrowing."""
        if len(self.catalog.tables) <= SMALL_CATALOG:
            return set()
        joins = joins_of(self.catalog)
        seeds = [*self.retriever.tables_by_name(message), *in_context]
        return {name for seed in seeds for name, path in joins.paths(seed).items() if len(path) < 3}

    def learn(self, table: str, column: str | None, alias: str) -> None:
        remember_alias(self.home, None if self.is_bundled else self.database, table, column, alias)
        self.forget()

    def forget(self, *, stale: bool = False) -> None:
        """Read the catalog again when it is next needed; with `stale`, from the database."""
        self._stale |= stale
        for name in ("catalog", "retriever", "parser", "executor"):
            self.__dict__.pop(name, None)

    def _stored_values(self, text: str) -> list[tuple[str, str, str]]:
        small = len(self.catalog.tables) <= SMALL_CATALOG
        tables = list(self.catalog.tables) if small else self.retriever.tables_by_name(text)
        return find_values(self.database, self.catalog, text, tables)
