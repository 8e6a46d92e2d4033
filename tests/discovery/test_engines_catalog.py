"""The same inference on every engine."""

from contextlib import closing
from datetime import date
from pathlib import Path

import sqlalchemy as sa

from assistant.catalog.files import bundled_catalog
from assistant.catalog.model import Link
from assistant.discovery import find_values, open_catalog, write_catalog
from assistant.storage.address import Address
from assistant.storage.database import Database


def create(url: str) -> None:
    address = Address(url)
    rich = address.dialect != "trino"  # which has no keys, enumerations or arrays of ours
    metadata = sa.MetaData()
    growers = sa.Table(
        "growers",
        metadata,
        sa.Column("id", sa.Integer, primary_key=rich, autoincrement=False),
        sa.Column("name", sa.String(40), comment="种植户姓名"),
        sa.Column("is_organic", sa.Boolean),
        comment="种植户表",
    )
    harvests = sa.Table(
        "harvests",
        metadata,
        sa.Column("grower_id", sa.Integer),
        sa.Column("picked", sa.Date),
        sa.Column("income", sa.Numeric(10, 2), comment="收入（万元）"),
        sa.Column("loss_rate", sa.Double, comment="损耗率，运输途中坏掉的部分"),
        sa.Column("state", sa.Integer, comment="状态：0-待售 1-已售"),
        sa.Column("fruit", sa.Enum("梨", "桃", name="fruit") if rich else sa.String(9)),
        *([sa.Column("extra", sa.JSON)] if rich else []),
    )
    if rich:
        holder = sa.Column("holder", sa.Integer, sa.ForeignKey("growers.id"), unique=True)
        sa.Table("permits", metadata, holder)
    with address.engine().begin() as connection:
        metadata.create_all(connection)
        names = [f"农户{n}" for n in range(1500)] + ["McAllister"]
        rows = [{"id": n, "name": name, "is_organic": n % 2 == 0} for n, name in enumerate(names)]
        connection.execute(growers.insert().values(rows))
        harvest = {"picked": date(2024, 9, 1), "income": 1.5, "loss_rate": 0.1, "state": 1}
        rows = [harvest | {"grower_id": 1400 + n, "fruit": f} for n, f in enumerate("梨桃")]
        connection.execute(harvests.insert().values(rows))
        connection.exec_driver_sql("create view takings as select fruit, income from harvests")


def test_inference(empty_db: str, tmp_path: Path) -> None:
    create(empty_db)
    home = tmp_path / "home"
    with closing(Database(empty_db)) as database:
        catalog = open_catalog(database, home)
        columns = catalog.tables["harvests"].columns
        assert catalog.tables["growers"].title == "name"
        assert catalog.column("growers", "is_organic").kind == "flag"
        assert (columns["picked"].kind, columns["picked"].storage) == ("date", "date")
        assert columns["loss_rate"].fraction and columns["income"].kind == "measure"
        assert set(catalog.column("takings", "fruit").values) == {"梨", "桃"}
        assert Link("harvests.grower_id", "growers.id") in catalog.links
        if database.dialect != "trino":
            assert Link("permits.holder", "growers.id", one_to_one=True) in catalog.links
        if database.dialect not in ("sqlite", "trino"):  # which keep no comments
            assert catalog.tables["growers"].label == "种植户"
            assert (columns["income"].label, columns["income"].unit) == ("收入", "万元")
            assert columns["loss_rate"].aliases == ("loss rate", "损耗率")
            assert "运输" in columns["loss_rate"].description
            assert columns["state"].value_aliases == {"0": ("待售",), "1": ("已售",)}
        found = find_values(database, catalog, "农户1499和MCALLISTER", ["growers", "harvests"])
        assert [value for _, _, value in found] == ["McAllister", "农户1499"]
        write_catalog(database, home)

    with Address(empty_db).engine().begin() as connection:
        connection.exec_driver_sql("create table later (weight integer)")
    with closing(Database(empty_db)) as database:
        assert "later" in open_catalog(database, home).tables
    for secret in Address(empty_db).secrets:
        assert not any(secret in f"{f} {f.read_text('utf-8')}" for f in home.rglob("*.*"))


def test_the_bundled_tables(bundled_db: str, tmp_path: Path) -> None:
    with closing(Database(bundled_db)) as database:
        assert open_catalog(database, tmp_path).tables == bundled_catalog().tables
