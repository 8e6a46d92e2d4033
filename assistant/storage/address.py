"""A database URL: which engine and driver it means, and how to show it without its secrets."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Engine, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, NoSuchModuleError

from assistant.storage.failures import DatabaseError

# URL scheme: sqlglot dialect, SQLAlchemy driver, our extra
_SCHEMES = {
    "duckdb": ("duckdb", "duckdb", ""),
    "sqlite": ("sqlite", "sqlite", ""),
    "postgresql": ("postgres", "postgresql+psycopg", "postgresql"),
    "postgres": ("postgres", "postgresql+psycopg", "postgresql"),
    "mysql": ("mysql", "mysql+pymysql", "mysql"),
    "mariadb": ("mysql", "mysql+pymysql", "mysql"),
    "trino": ("trino", "trino", "trino"),
}
_SECRET_OPTION = re.compile("pass|pwd|token|secret|credential|headers", re.IGNORECASE)


class Address:
    def __init__(self, text: str) -> None:
        url = _parse(text)
        if url is None:
            # The text is not repeated: there is no telling which part is a password.
            raise DatabaseError(
                "The database URL cannot be read. Write it like sqlite:///shop.db or "
                "postgresql://user:password@host/name, with any @ in a password as %40.",
                "url",
            )
        if (scheme := url.get_backend_name().lower()) not in _SCHEMES:
            raise DatabaseError(f"{scheme} is not supported; use {', '.join(_SCHEMES)}.", "url")
        # Our driver replaces any other that is named: limits and cancelling depend on it.
        self.dialect, driver, self._extra = _SCHEMES[scheme]
        self.file: Path | None = None
        if self.dialect in ("duckdb", "sqlite"):
            if not url.database or url.database.startswith(":memory:"):
                raise DatabaseError(f"Name a database file, as in {scheme}:///shop.db.", "url")
            self.file = Path(url.database).expanduser().absolute()
            url = url.set(database=str(self.file))
        self.url = url.set(drivername=driver)

        hidden = [key for key in url.query if _SECRET_OPTION.search(key)]
        secrets = [url.password, *(v for key in hidden for v in url.normalized_query[key])]
        self.secrets = tuple(form for s in secrets if s for form in (quote(s, safe=""), s))
        shown = url.difference_update_query(hidden)._replace(password=None)
        # A path is left unescaped, so that a Chinese file name stays readable.
        self.display = f"{scheme}:///{self.file}" if self.file else shown.render_as_string()

    def engine(self, url: URL | None = None, **options: Any) -> Engine:
        """An engine without a pool, for this address or a variation of it."""
        try:
            return create_engine(url or self.url, poolclass=NullPool, **options)
        except (ImportError, NoSuchModuleError) as error:
            extra = f"[{self._extra}]" if self._extra else ""
            raise DatabaseError(
                f"The driver for {self.display} is missing ({error}). "
                f'In the gaokao-assistant folder, run: pip install ".{extra}"',
                "driver",
            ) from None


def _parse(text: str) -> URL | None:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        return None
    # After an unescaped @, the rest of a password would be taken for the host, and shown.
    return None if url.password is not None and text.count("@") > 1 else url
