"""Intents run on real databases, and put into words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from speaker import Speaker

from assistant.storage.bundled import bundled_url

COMPANIES = """
create table 公司 (id integer primary key, 名称 text, 行业 text, "营业收入（亿）" real,
                  市场份额 real, 成立日期 date);
create table 产品 (id integer primary key, 品名 text, 价格 real,
                  公司id integer references 公司(id));
insert into 公司 values (1, '青松', '软件', 120.5, 0.35, '2001-03-04'),
    (2, '[b]白鹭|{0}', '软件', 80, 0.2, '2010-08-01'), (3, '远山', '食品', 80, 0.125, '2015-01-20');
insert into 产品 values (1, '笔记', 10, 1), (2, '日历', 25, 1), (3, '相册', 25, 2);
"""


def _speaker(url: str, home: Path) -> Iterator[Speaker]:
    speaker = Speaker(url, home)
    yield speaker
    speaker.database.close()


@pytest.fixture(scope="session")
def gaokao(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Speaker]:
    home = tmp_path_factory.mktemp("spoken")
    yield from _speaker(bundled_url(home), home)


@pytest.fixture(scope="session")
def companies(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Speaker]:
    home = tmp_path_factory.mktemp("companies")
    with closing(sqlite3.connect(home / "companies.db")) as connection:
        connection.executescript(COMPANIES)
    yield from _speaker(f"sqlite:///{home / 'companies.db'}", home)
