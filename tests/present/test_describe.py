"""The question as understood, and the headings."""

import pytest
from speaker import (
    ADMITTED,
    CANDIDATES,
    CITY,
    IS_985,
    PROVINCE,
    RATE,
    SCORE,
    UNIVERSITIES,
    UNIVERSITY,
    Speaker,
    ask,
    highest,
    line,
    place,
    year,
)

from assistant.present.describe import describe, headers, label
from assistant.query import tree as t
from assistant.query.intent import (
    Always,
    Amount,
    At,
    Change,
    During,
    Intent,
    OneOf,
    Time,
    in_years,
)
from assistant.query.plan import plan

FELL = t.Cmp("<", CANDIDATES, At(CANDIDATES, years_back=1))


@pytest.mark.parametrize(
    ("intent", "question"),
    [
        (ask(ADMITTED, year(2018)), "2018年全国录取人数是多少？"),
        (ask(CANDIDATES, year(2018), place("河南")), "2018年河南报名人数是多少？"),
        (
            ask(ADMITTED, year(2018), OneOf(t.Col(ADMITTED.table, "level"), ("本科",))),
            "2018年全国本科录取人数是多少？",
        ),
        (
            ask(SCORE, *line("理科", "一本线")[::-1], place("河南"), year(2023)),
            "2023年河南理科一本线是多少？",
        ),
        (ask(RATE, recent=5), "近5年全国录取率是多少？"),
        (
            ask(PROVINCE, year(2024), top=highest(CANDIDATES, 5)),
            "2024年报名人数最多的5个省份是哪些？",
        ),
        (ask(Time(), in_years(2010), FELL), "2010年以来全国考生人数低于上一年的年份有哪些？"),
        (
            ask(Change("growth", CANDIDATES), year(2020, 2024)),
            "2024年全国考生人数比2020年增长了百分之多少？",
        ),
        (
            ask(PROVINCE, year(2021, 2024), Always(FELL)),
            "2022年至2024年每年报名人数低于上一年的省份有哪些？",
        ),
        (ask(UNIVERSITIES, place("北京"), IS_985), "北京的985高校有多少所？"),
        (ask(CITY, IS_985, top=highest(UNIVERSITIES)), "985高校数量最多的城市是哪个？"),
        (ask(IS_985, OneOf(UNIVERSITY, ("山西大学",))), "山西大学是985吗？"),
    ],
)
def test_questions(gaokao: Speaker, intent: Intent, question: str) -> None:
    assert describe(intent, gaokao.catalog, "zh") == question
    assert describe(intent, gaokao.catalog, "en").isascii()


def test_english_names_the_values(gaokao: Speaker) -> None:
    intent = ask(SCORE, year(2022), place("陕西"), *line("理科", "一本线"))
    assert (
        describe(intent, gaokao.catalog, "en")
        == "What was the science first-tier cutoff score in Shaanxi in 2022?"
    )


def test_an_intent_that_asks_nothing_is_still_described(gaokao: Speaker) -> None:
    assert describe(Intent(), gaokao.catalog, "zh").endswith("？")
    assert "河南" in describe(Intent(filters=(place("河南"),)), gaokao.catalog, "zh")


@pytest.mark.parametrize(
    ("node", "words"),
    [
        (year(2019, 2024), "2019年至2024年"),
        (During(Time(), "2024-08-01", "2024-09-01"), "2024年8月"),
        (During(Time(), None, "2024-08-16"), "2024年8月15日及以前"),
        (t.Cmp(">", CANDIDATES, Amount(10**7, scaled=True)), "考生人数超过1000万人"),
        (t.Not(t.Or((IS_985, place("北京")))), "不是985且省份不是北京"),
        (t.Not(t.Related("university", (IS_985,))), "没有985高校"),
    ],
)
def test_labels(gaokao: Speaker, node: t.Node, words: str) -> None:
    assert label(node, gaokao.catalog, "zh") == words


def test_headings_have_units(gaokao: Speaker) -> None:
    planned = plan(ask((CANDIDATES, Change("difference", RATE)), year(2018)), gaokao.catalog)
    assert headers(planned, "zh") == ["年份", "考生人数（万人）", "录取率较上一年的增量（百分点）"]
    assert headers(planned, "en")[:2] == ["year", "candidates (ten thousand)"]


def test_headings_are_distinct(gaokao: Speaker) -> None:
    names = (t.Col("university", "english_name"), t.Col("province", "english_name"))
    found = headers(plan(ask(names), gaokao.catalog), "zh")
    assert found[-2:] == ["高校英文名", "省份英文名"]
