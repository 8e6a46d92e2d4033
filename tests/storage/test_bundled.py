import csv
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import pytest

from assistant.paths import DATA
from assistant.query.template import Template
from assistant.storage import bundled
from assistant.storage.address import Address
from assistant.storage.bundled import TABLES, bundled_url, copy_bundled
from assistant.storage.database import Database, DatabaseError, Result


def read(url: str, table: str) -> Result:
    with closing(Database(url)) as db:
        return db.run(Template(f"select * from {table}", {}), TABLES, max_rows=10_000)


def cell(text: str) -> Any:
    if text.replace(".", "", 1).isdecimal():
        return float(text)
    return {"": None, "true": True, "false": False}.get(text, text)


def test_every_engine_holds_exactly_the_csv_files(bundled_db: str) -> None:
    assert {file.stem for file in DATA.glob("*.csv") if "sources" not in file.stem} == TABLES
    for table in TABLES:
        with (DATA / f"{table}.csv").open(encoding="utf-8", newline="") as lines:
            header, *rows = csv.reader(lines)
        result = read(bundled_db, table)
        assert (result.columns, result.total) == (header, len(rows))
        assert set(result.rows) == {tuple(map(cell, row)) for row in rows}


def test_a_copy_never_overwrites(empty_db: str) -> None:
    with Address(empty_db).engine().begin() as connection:
        connection.exec_driver_sql("create table university (mine integer)")
    with pytest.raises(DatabaseError, match="already has university"):
        copy_bundled(empty_db)
    assert read(empty_db, "university").columns == ["mine"]
    with pytest.raises(DatabaseError, match="table is missing"):
        read(empty_db, "province")


def test_it_is_rebuilt_only_when_the_data_changes(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    data, home = shutil.copytree(DATA, tmp_path / "it's data"), tmp_path / "我的 100%20"
    monkeypatch.setattr(bundled, "DATA", data)
    url = bundled_url(home)
    (file,) = home.iterdir()
    built = file.stat()
    assert bundled_url(home) == url and file.stat().st_ino == built.st_ino
    with (data / "college_entrance_examination.csv").open("a") as lines:
        lines.write("2099,1,\n")
    assert (2099, 1, None) in read(bundled_url(home), "college_entrance_examination").rows
    assert len(list(home.iterdir())) == 1


def test_processes_may_build_at_once_and_need_no_pandas(tmp_path: Path) -> None:
    code = """
import pathlib, sys
from assistant.storage.bundled import bundled_url
from assistant.storage.database import Database
with Database(bundled_url(pathlib.Path(sys.argv[1]))).connect() as connection:
    assert connection.exec_driver_sql("select count(*) from province").scalar() == 31
assert "pandas" not in sys.modules
"""
    processes = [subprocess.Popen([sys.executable, "-c", code, tmp_path]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert len(list(tmp_path.iterdir())) == 1
