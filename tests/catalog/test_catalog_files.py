from pathlib import Path

import pytest

from assistant.catalog.files import CatalogError, from_data, load_catalog, to_data
from assistant.catalog.model import Counterpart, Link

SHOP = """\
version: 1
tables:
  shop:
    key: [id]
    columns:
      id: {kind: key}
      name:
        kind: name
        aliases: [985, no, 007, 1.10]
        counterparts: {new: [{value: old, until: 2020}]}
      sales: &money {kind: measure, unit: 元, additive: false}
      cost（元）: {<<: *money, label: 成本}
      margin: {kind: measure, formula: '(sales - "cost（元）") / shop.sales'}
links:
  - {child: shop.name, parent: shop.id}
"""


def write(folder: Path, text: str, name: str = "shop.yaml") -> Path:
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_fields_take_the_types_of_the_model(tmp_path: Path) -> None:
    catalog = load_catalog([write(tmp_path, SHOP)])
    name = catalog.column("shop", "name")
    assert name.aliases == ("985", "no", "007", "1.10")
    assert name.counterparts == {"new": (Counterpart("old", until=2020),)}
    cost = catalog.column("shop", "cost（元）")
    assert (cost.label, cost.unit, cost.additive) == ("成本", "元", False)
    assert from_data(to_data(catalog)).tables == catalog.tables


def test_lists_join_between_files_and_replace_the_base(tmp_path: Path) -> None:
    first = write(tmp_path, SHOP)
    more = "version: 1\ntables: {shop: {columns: {name: {aliases: [店, no]}}}}\n"
    second = write(tmp_path, more + "links: [{child: shop.sales, parent: shop.id}]", "more.yaml")
    joined = load_catalog([first, second])
    assert joined.column("shop", "name").aliases == ("985", "no", "007", "1.10", "店")
    assert len(joined.links) == 2
    over = load_catalog([second], base=load_catalog([first]))
    assert over.column("shop", "name").aliases == ("店", "no")
    assert over.column("shop", "name").kind == "name"
    assert over.links == (Link("shop.sales", "shop.id"),)


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("version: 1", "version: 2", 1, "version: 1"),
        ("version: 1", "", 1, "version: 1"),
        ("kind: name", "kinds: name", 8, "unknown field"),
        ("kind: name", "kind: noun", 8, "'category'"),
        ("{kind: key}", "{}", 6, "kind: this field is needed"),
        ("[985, no, 007, 1.10]", "店", 9, "should be a list"),
        ("until: 2020", "until: soon", 10, "whole number"),
        ("additive: false", "additive: seldom", 11, "true or false"),
        ("margin:", "id:", 13, "already given on line 6"),
        ("kind: name", "kind: name: x", 8, "not valid YAML"),
        ("key: [id]", "key: &a [*a]", 4, "refers to itself"),
        ("key: [id]", "key: [idd]", 4, "did you mean id?"),
        ("key: [id]", "series: year", 4, "no column year"),
        ("{kind: key}", "{kind: key, variants: {a: b}}", 6, "no column b"),
        ("{kind: key}", "{kind: key, aliases_from: [b]}", 6, "no column b"),
        ("{kind: key}", "{kind: key, breakdown: a.b}", 6, "no column a.b"),
        ("(sales -", "(sale -", 13, "did you mean sales?"),
        ("/ shop.sales", "/ store.sales", 13, "no table store"),
        ("/ shop.sales", "/ margin", 13, "defined by itself"),
        ("/ shop.sales", "/", 13, "not arithmetic"),
        ("parent: shop.id", "parent: shop.no", 15, "no column shop.no"),
    ],
)
def test_a_mistake_names_file_and_line(
    tmp_path: Path, old: str, new: str, line: int, says: str
) -> None:
    other = write(tmp_path, "version: 1\nlinks: [{child: shop.id, parent: shop.id}]", "a.yaml")
    path = write(tmp_path, SHOP.replace(old, new))
    with pytest.raises(CatalogError) as caught:
        load_catalog([other, path])
    assert str(caught.value).startswith(f"{path}, line {line}: ")
    assert says in str(caught.value)


def test_unreadable_files_are_named(tmp_path: Path) -> None:
    path = tmp_path / "shop.yaml"
    with pytest.raises(CatalogError, match="cannot be read"):
        load_catalog([path])
    path.write_bytes(SHOP.encode("gb18030"))
    with pytest.raises(CatalogError, match=r"line \d+: not text in UTF-8"):
        load_catalog([path])
