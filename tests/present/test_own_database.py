"""A user's own tables: no notes, and no query beyond the one asked."""

import pytest
from speaker import (
    Speaker,
    ask,
)

from assistant.query import tree as t
from assistant.query.intent import (
    At,
    Change,
    Intent,
    OneOf,
    Overall,
)

NAME, REVENUE = t.Col("公司", "名称"), t.Col("公司", "营业收入（亿）")
SHARE, TRADE = t.Col("公司", "市场份额"), t.Col("公司", "行业")
PRODUCT, PRODUCTS = t.Col("产品", "品名"), t.Agg("count", t.Rows("产品"))
PINE, HILL = OneOf(NAME, ("青松",)), OneOf(NAME, ("远山",))


def test_a_fraction_is_a_percentage_and_the_table_is_named(companies: Speaker) -> None:
    assert (
        companies.say(ask((REVENUE, SHARE), PINE))
        == "青松的营业收入为120.5亿，市场份额为35%。\n数据来自表：公司。"
    )


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        (ask(NAME), "[b]白鹭|{0}"),
        (ask(PRODUCT, PINE), "青松的产品共2个"),
        (ask((NAME, PRODUCTS)), "没有产品的公司不在其中"),
        (ask(t.Agg("sum", REVENUE), groups=(TRADE,)), "软件200.5亿"),
        (ask(NAME, t.Not(t.Related("产品"))), "没有产品的公司只有远山"),
        (
            ask(NAME, t.Cmp(">", REVENUE, Overall(t.Agg("avg", REVENUE)))),
            "营业收入超过平均值的公司只有青松",
        ),
        (ask(Change("difference", REVENUE, At(REVENUE, (HILL,))), PINE), "高40.5亿"),
        (ask(NAME, OneOf(TRADE, ("钢铁",))), "没有行业为钢铁的公司。"),
    ],
)
def test_what_is_said(companies: Speaker, intent: Intent, words: str) -> None:
    assert words in companies.say(intent)
    assert companies.extra_queries == 0
    assert companies.say(intent, "en").endswith(".")
