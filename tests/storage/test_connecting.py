"""URLs, missing files and drivers, servers that refuse, and passwords."""

import logging
import socket
import subprocess
import sys
import traceback
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pytest
from sqlalchemy import make_url

from assistant.errors import AssistantError
from assistant.query.template import Template
from assistant.storage.cells import plain
from assistant.storage.database import Database, DatabaseError

SECRET = "hunter2"


@pytest.fixture
def dead_port() -> Iterator[int]:
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture(autouse=True)
def no_secret_is_logged(caplog: pytest.LogCaptureFixture) -> Iterator[None]:
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "sqlalchemy")
    yield
    assert SECRET not in "".join(map(logging.Formatter().format, caplog.get_records("call")))


def failure(url: str) -> DatabaseError:
    """The error of a query, which is also that of `connect`, and is free of the password."""
    with pytest.raises(DatabaseError) as running:
        Database(url).run(Template("select 1", {}), frozenset())
    with pytest.raises(DatabaseError) as connecting, Database(url).connect() as connection:
        connection.exec_driver_sql("select 1")
    for error in (running.value, connecting.value):
        assert error.cause == running.value.cause
        assert error.__cause__ is None and error.__context__ is None
        assert SECRET not in repr(error) + "".join(traceback.format_exception(error))
    return running.value


@pytest.mark.parametrize(
    ("scheme", "dialect"),
    [
        ("postgresql", "postgres"),
        ("postgres", "postgres"),
        ("postgresql+psycopg2", "postgres"),
        ("mysql", "mysql"),
        ("mariadb", "mysql"),
    ],
)
def test_a_server_that_is_down(scheme: str, dialect: str, dead_port: int) -> None:
    url = f"{scheme}://me:{SECRET}@127.0.0.1:{dead_port}/shop"
    db = Database(url)
    assert (db.dialect, db.display_url) == (dialect, f"{scheme}://me@127.0.0.1:{dead_port}/shop")
    assert SECRET not in repr(db)
    assert "server is down" in str(failure(url))


def test_trino_that_is_down(dead_port: int) -> None:
    assert failure(f"trino://me@127.0.0.1:{dead_port}/memory").cause == "unreachable"
    url = f"trino://me:{SECRET}@127.0.0.1:{dead_port}/memory"
    assert failure(url).cause == "unreachable"


def test_a_secret_among_the_options_is_hidden(dead_port: int) -> None:
    url = f"postgresql://me@127.0.0.1:{dead_port}/shop?password={SECRET}&sslmode=disable"
    assert "/shop?sslmode=disable)" in str(failure(url))


def test_a_wrong_password_or_database(server_url: str) -> None:
    url = make_url(server_url)
    if not url.password:
        pytest.skip("this server asks for no password")
    assert "user name or password" in str(failure(url.set(password=SECRET).render_as_string(False)))
    assert failure(url.set(database="nowhere").render_as_string(False)).cause == "database"


@pytest.mark.parametrize(
    "url",
    [
        "shop.db",
        "sqlite://",
        "duckdb:///:memory:",
        f"oracle://me:{SECRET}@db.invalid/shop",
        f"postgresql:/me:{SECRET}@db.invalid",
        f"postgresql://me:{SECRET}/shop",
        f"postgresql://me:a@{SECRET}@db.invalid/shop",
    ],
)
def test_a_url_that_cannot_be_used(url: str) -> None:
    assert failure(url).cause == "url"


@pytest.mark.parametrize("scheme", ["sqlite", "duckdb"])
def test_a_missing_or_foreign_file(scheme: str, tmp_path: Path) -> None:
    file = tmp_path / "数据.db"
    assert f"no database file at {file}" in str(failure(f"{scheme}:///{file}"))
    assert list(tmp_path.iterdir()) == []
    file.write_text("not a database " * 1000)
    assert failure(f"{scheme}:///{file}").cause == "file"


@pytest.mark.parametrize(
    ("extra", "module"), [("postgresql", "psycopg"), ("mysql", "pymysql"), ("trino", "trino")]
)
def test_a_missing_driver_names_its_extra(extra: str, module: str, dead_port: int) -> None:
    code = f"""
import sys
sys.modules["{module}"] = None
from assistant.storage.database import Database
Database("{extra}://127.0.0.1:{dead_port}/shop").connect().__enter__()
"""
    process = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in process.stderr


@pytest.mark.parametrize("value", ["soon", "0", "-1", "nan", "inf"])
def test_a_bad_time_limit_is_named(value: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GAOKAO_TIMEOUT", value)
    with pytest.raises(AssistantError, match="GAOKAO_TIMEOUT"):
        Database("sqlite:///shop.db")


def test_unusual_cells() -> None:
    cells = [float("inf"), Decimal("NaN"), b"\x01\xff", 2**70, {1: (datetime(2020, 7, 7, 9),)}]
    assert plain(cells) == [None, None, "01ff", 2.0**70, {"1": ["2020-07-07 09:00:00"]}]
