"""Whole sentences, as a reader gets them."""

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

from assistant.present import replies
from assistant.present.describe import describe, label
from assistant.query import tree as t
from assistant.query.intent import During, Intent, OneOf, Time

FUDAN = OneOf(UNIVERSITY, ("复旦大学",))
IS_211 = t.Col("university", "is_211")


@pytest.mark.parametrize(
    ("intent", "zh", "en"),
    [
        (ask(CITY, FUDAN), "复旦大学在上海。", "Fudan University is in Shanghai."),
        (
            ask(t.Col("province", "region"), place("河南")),
            "河南在华中地区。",
            "Henan is in Central China.",
        ),
        (ask(IS_985, FUDAN), "复旦大学是985。", "Fudan University is a Project 985 university."),
        (
            ask(UNIVERSITY, place("湖北"), t.Not(IS_985)),
            "湖北不是985的高校共5所",
            "in Hubei that are not Project 985 universities (5 in all)",
        ),
        (ask(UNIVERSITIES, place("湖北"), IS_211, IS_985), "211兼985高校有2所", "in Hubei is 2."),
        (
            ask(Time(), top=highest(RATE)),
            "全国录取率最高的年份是2021年",
            "The year with the highest admission rate nationwide was 2021",
        ),
        (
            ask(CANDIDATES, year(2017, 2018)),
            "2017年940万人，2018年975万人",
            "9.4 million (940万) in 2017 and 9.75 million (975万) in 2018",
        ),
        (
            ask(PROVINCE, year(2024), place("河南", "山东"), top=highest(CANDIDATES)),
            "河南、山东中报名人数最多的省份是河南",
            "among Henan and Shandong",
        ),
        (
            ask((PROVINCE, UNIVERSITIES), IS_985),
            "等7个（均为1所）",
            "and 6 more (1 each)",
        ),
        (
            ask((CANDIDATES, ADMITTED), all_years=True),
            "年的考生人数以及1979",
            "and the number of students admitted for 1979",
        ),
    ],
)
def test_in_both_languages(gaokao: Speaker, intent: Intent, zh: str, en: str) -> None:
    assert zh in gaokao.say(intent)
    assert en in gaokao.say(intent, "en")


def test_figures_that_cannot_be_compared_are_ranked_only_on_request(gaokao: Speaker) -> None:
    lines = (year(2024), *line("物理类", "本科线"))
    assert "最高" not in gaokao.say(ask((PROVINCE, SCORE), *lines))
    ordered = ask((PROVINCE, SCORE), *lines, order=t.Sort(SCORE, True))
    assert "最高的是浙江（492分）" in gaokao.say(ordered)


def test_another_tables_column_says_whose_it_is(companies: Speaker) -> None:
    intent = ask(t.Col("公司", "名称"), top=highest(t.Col("产品", "价格")))
    assert describe(intent, companies.catalog, "zh") == "产品价格最高的公司是哪个？"


def test_a_period_within_a_year_names_it_once(gaokao: Speaker) -> None:
    quarter = During(Time(), "2024-01-01", "2024-04-01")
    assert label(quarter, gaokao.catalog, "zh") == "2024年1月至3月"
    assert label(quarter, gaokao.catalog, "en") == "from January to March 2024"


def test_english_help_names_things_in_the_plural(gaokao: Speaker) -> None:
    text = replies.small_talk("help", gaokao.catalog, "en")
    assert "provinces and Double First-Class universities." in text
