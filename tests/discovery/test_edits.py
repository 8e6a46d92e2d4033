import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from assistant.catalog.files import CatalogError, bundled_catalog, load_catalog
from assistant.discovery import open_catalog, remember_alias, with_remembered, write_catalog
from assistant.storage.bundled import copy_bundled
from assistant.storage.database import Database


def execute(folder: Path, script: str) -> None:
    with closing(sqlite3.connect(folder / "shop.db")) as connection:
        connection.executescript(script)


@pytest.fixture
def shop(tmp_path: Path) -> Iterator[Database]:
    execute(
        tmp_path,
        """
        create table shops (id int primary key, name text, sales real, cost real, price real);
        insert into shops values (1, 'North', 10, 4, 2);
        create table visits (shop_id int); insert into visits values (1);
        """,
    )
    with closing(Database(f"sqlite:///{tmp_path / 'shop.db'}")) as database:
        yield database


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def make_edits(path: Path) -> None:
    edit(path, "      sales:\n", "      sales:\n        aliases: [营收]  # mine\n")
    edit(path, "      cost:\n", "      cost:\n        hidden: true\n")
    edit(
        path, "      price:\n", "      gain: {kind: measure, formula: sales - cost}\n      price:\n"
    )
    edit(path, "        additive: false\n", "")
    edit(path, "links:\n- child: visits.shop_id\n  parent: shops.id\n", "")


def test_an_untouched_file_changes_nothing(shop: Database, tmp_path: Path) -> None:
    before = open_catalog(shop, tmp_path)
    path = write_catalog(shop, tmp_path)
    assert load_catalog([path]).links == before.links
    assert open_catalog(shop, tmp_path).tables == before.tables
    execute(tmp_path, "drop table visits")
    assert "visits" not in write_catalog(shop, tmp_path).read_text("utf-8")
    assert not list(path.parent.glob("*.bak"))


@pytest.mark.parametrize("elsewhere", [False, True])
def test_edits_survive(shop: Database, tmp_path: Path, elsewhere: bool) -> None:
    path = write_catalog(shop, tmp_path, tmp_path / "mine.yaml" if elsewhere else None)
    make_edits(path)
    execute(tmp_path, "alter table shops add staff int; insert into shops (name) values ('South')")
    for _ in range(3):
        catalog = open_catalog(shop, tmp_path, refresh=True)
        columns = catalog.tables["shops"].columns
        assert columns["sales"].aliases == ("营收",)
        assert columns["cost"].hidden and columns["price"].additive
        assert columns["gain"].formula == "sales - cost"
        assert set(columns["name"].values) == {"North", "South"}
        assert "staff" in columns and not catalog.links
        assert write_catalog(shop, tmp_path) == path
    assert "staff:" in path.read_text("utf-8")
    (copy,) = path.parent.glob("*.bak")
    assert "# mine" in copy.read_text("utf-8")


def test_a_dropped_column_takes_its_metrics_along(shop: Database, tmp_path: Path) -> None:
    make_edits(write_catalog(shop, tmp_path))
    execute(tmp_path, "alter table shops drop cost")
    assert set(open_catalog(shop, tmp_path).tables["shops"].columns) == {
        *("id", "name", "sales", "price")
    }
    execute(tmp_path, "alter table shops add cost real")
    assert open_catalog(shop, tmp_path).column("shops", "cost").hidden


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("      sales:", "      salez:", "did you mean sales?"),
        ("  visits:", "  visitz:", "did you mean visits?"),
        ("additive: false", "aditive: false", "unknown field"),
        ("additive: false", "formula: sales / nothing", "no column nothing"),
        ("parent: shops.id", "parent: shops.idd", "no column shops.idd"),
    ],
)
def test_a_mistake_is_located_and_left_in_place(
    shop: Database, tmp_path: Path, old: str, new: str, says: str
) -> None:
    path = write_catalog(shop, tmp_path)
    edit(path, old + "\n", new + "\n")
    text = path.read_text("utf-8")
    for action in (open_catalog, write_catalog):
        with pytest.raises(CatalogError, match=says) as caught:
            action(shop, tmp_path)
        assert caught.value.file == str(path)
        assert caught.value.line == text[: text.index(new)].count("\n") + 1
    assert path.read_text("utf-8") == text


def test_an_existing_file_is_adopted_or_left_alone(shop: Database, tmp_path: Path) -> None:
    path = tmp_path / "notes.txt"
    path.write_text("a shopping list")
    with pytest.raises(CatalogError):
        write_catalog(shop, tmp_path, path)
    assert path.read_text() == "a shopping list"
    path.write_text("version: 1\ntables: {shops: {columns: {cost: {hidden: true}}}}")
    write_catalog(shop, tmp_path, path)
    assert open_catalog(shop, tmp_path).column("shops", "cost").hidden
    path.unlink()
    with pytest.raises(CatalogError, match="missing"):
        open_catalog(shop, tmp_path)
    assert write_catalog(shop, tmp_path) == path


def test_the_bundled_catalog_survives_writing(tmp_path: Path) -> None:
    url = f"sqlite:///{tmp_path / 'copy.db'}"
    copy_bundled(url)
    write_catalog(Database(url), tmp_path)
    assert vars(open_catalog(Database(url), tmp_path)) == vars(bundled_catalog())


def test_aliases_are_remembered_for_one_database(shop: Database, tmp_path: Path) -> None:
    for _ in range(2):
        remember_alias(tmp_path, shop, "shops", "sales", "流水")
    remember_alias(tmp_path, shop, "gone", "sales", "流水")
    remember_alias(tmp_path, None, "shops", "sales", "别处")
    catalog = open_catalog(shop, tmp_path, refresh=True)
    assert catalog.column("shops", "sales").aliases == ("流水",)
    assert "别处" in with_remembered(catalog, tmp_path, None).column("shops", "sales").aliases
