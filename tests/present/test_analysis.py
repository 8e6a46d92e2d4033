"""The fact and the insight."""

import re
from typing import Any, get_args, get_type_hints

import pytest
from speaker import (
    CANDIDATES,
    IS_985,
    PROVINCE,
    RATE,
    SCORE,
    UNIVERSITY,
    Speaker,
    ask,
    highest,
    line,
    place,
    year,
)

from assistant.present.describe import describe
from assistant.query import tree as t
from assistant.query.intent import (
    Amount,
    At,
    Change,
    Intent,
    OneOf,
    Place,
    Streak,
    Time,
)

FELL = t.Cmp("<", CANDIDATES, At(CANDIDATES, years_back=1))


def test_one_figure_in_full(gaokao: Speaker) -> None:
    assert gaokao.say(ask(CANDIDATES, year(2018))) == (
        "2018年全国考生人数为975万人。比2017年增加35万人（3.72%）。\n据教育部数据，经第三方转载。"
    )
    assert gaokao.extra_queries == 1


def test_english_rescales_and_keeps_the_stored_figure(gaokao: Speaker) -> None:
    text = gaokao.say(ask(CANDIDATES, year(2016)), "en")
    assert text.startswith("The number of candidates nationwide in 2016 was 9.4 million (940万).")
    assert "down 20,000 (0.21%) from 2015" in text


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        (ask(CANDIDATES, year(2024)), "是1977—2026年间最多的"),
        (ask(CANDIDATES, year(2017)), "与2016年持平"),
        (ask(CANDIDATES, year(2013)), "连续第5年下降"),
        (ask(CANDIDATES, year(2014)), "结束了连续5年的下降"),
        (ask(RATE, year(2022)), "85.04%。比2021年低7.85个百分点"),
        (ask(CANDIDATES, year(2022, 2023)), "2022年1193万人，2023年1291万人"),
        (ask(CANDIDATES, all_years=True), "最多的是2024年（1342万人），最少的是1984年（164万人）"),
        (ask(t.Agg("max", CANDIDATES), all_years=True), "1342万人。出现在2024年"),
        (ask(Time(), top=highest(CANDIDATES)), "最多的年份是2024年（1342万人）"),
        (
            ask(Change("difference", CANDIDATES), year(2008, 2013)),
            "为912万人，比2008年（1050万人）减少138万人",
        ),
        (
            ask(Change("gap", CANDIDATES), year(2024), place("河北", "河南")),
            "92.8万人，比河南（136万人）少43.2万人",
        ),
        (
            ask(
                Change("share", CANDIDATES, At(CANDIDATES, lifted=(PROVINCE,))),
                year(2024),
                place("广东"),
            ),
            "占全国考生人数（1342万人）的5.72%",
        ),
        (
            ask(t.Cmp(">", CANDIDATES, Amount(10**7, scaled=True)), year(2018)),
            "不，2018年全国考生人数为975万人，比1000万人少25万人",
        ),
        (
            ask(
                t.Cmp(">=", Amount(505), SCORE), year(2023), place("安徽"), *line("文科", "一本线")
            ),
            "是的，2023年安徽文科一本线为495分，505分比它高10分",
        ),
        (ask(IS_985, OneOf(UNIVERSITY, ("山西大学",))), "不，山西大学不是985"),
        (ask(Streak(FELL)), "最长连续6年，即1979—1984年"),
        (
            ask(Place(t.Sort(CANDIDATES, True)), year(2024), place("湖南")),
            "72.7万人，在有数据的29个省份中排第6",
        ),
        (ask(UNIVERSITY, OneOf(UNIVERSITY, ("山西大学",))), "高校中有山西大学"),
        (ask(SCORE, year(2024), place("河北"), t.Not(line("理科", "专科线")[1])), "（不含专科线）"),
        (ask(UNIVERSITY, place("北京")), "共34所"),
    ],
)
def test_what_is_said(gaokao: Speaker, intent: Intent, words: str) -> None:
    assert words in gaokao.say(intent)
    assert gaokao.extra_queries <= 1
    assert set(gaokao.say(intent, "en")) <= {*map(chr, range(128)), *"万–÷"}


@pytest.mark.parametrize("kind", get_args(get_type_hints(Change)["kind"]))
def test_every_kind_of_change_is_stated(gaokao: Speaker, kind: Any) -> None:
    intent = ask(Change(kind, CANDIDATES, At(CANDIDATES, (year(2008),))), year(2013))
    figure = f"{abs(gaokao.executor.execute(intent).rows[0][-1]):.2f}".rstrip("0").rstrip(".")
    for language in ("zh", "en"):
        assert figure in gaokao.say(intent, language)
        assert "2008" in describe(intent, gaokao.catalog, language)
    assert not {"增加", "增长"} & set(re.findall("增.", gaokao.say(intent).partition("\n")[0]))


def test_a_cut_listing_gives_the_true_count(gaokao: Speaker) -> None:
    assert "共147所，这里只列出前10条" in gaokao.say(ask(UNIVERSITY), max_rows=10)


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (ask(CANDIDATES, year(2022), place("广东")), "只计夏季高考，与此前不可比"),
        (ask(SCORE, year(2021), place("江苏"), *line("理科", "本科线")), "对应的“物理类”"),
        (ask(SCORE, year(2019, 2022), place("江苏"), *line("理科", "本科线")), "前后不可比"),
    ],
)
def test_no_change_is_drawn_across_a_break(gaokao: Speaker, intent: Intent, reason: str) -> None:
    first, notes = gaokao.say(intent).split("\n")
    assert "比" not in first
    assert reason in notes


def test_a_ranking_is_headed_as_asked_and_not_as_its_winner(gaokao: Speaker) -> None:
    text = gaokao.say(ask(PROVINCE, year(2025), *line("历史类", "本科线"), top=highest(SCORE)))
    assert text.startswith("2025年历史类本科线最高的省份是浙江（490分）。")
