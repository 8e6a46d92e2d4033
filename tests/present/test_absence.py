"""Replies that have no figure."""

import pytest
from speaker import (
    ADMITTED,
    CANDIDATES,
    IS_985,
    RETAKES,
    SCORE,
    UNIVERSITY,
    Speaker,
    ask,
    line,
    place,
    year,
)

from assistant.query import tree as t
from assistant.query.intent import (
    Amount,
    Change,
    Intent,
    Time,
)


@pytest.mark.parametrize(
    ("intent", "text"),
    [
        (
            ask(ADMITTED, year(2026)),
            "没有2026年全国录取人数的数据。有数据的是1977—2025年，最接近的是2025年。",
        ),
        (
            ask(RETAKES, year(2020)),
            "没有2020年全国复读人数的数据。复读人数没有官方发布的历年数据，所以这一列是空的。",
        ),
        (ask(UNIVERSITY, place("西藏"), IS_985), "西藏没有985高校。"),
        (ask(SCORE, year(2024), line("理科", "一本线")[1]), "请问是哪个省份的一本线？"),
        (ask(ADMITTED, place("河南")), "录取人数没有分省份的数据，只有全国的。"),
        (
            ask(t.Agg("sum", SCORE), place("河南")),
            "分数线相加没有意义，可以问它的平均值、最高值或最低值。",
        ),
        (
            ask(Time(), t.Cmp(">", CANDIDATES, Amount(5, "分"))),
            "考生人数的单位是“万人”，和问题里数字的单位对不上。",
        ),
        (Intent(), "想查什么？请说出要看的数字或对象。"),
    ],
)
def test_replies(gaokao: Speaker, intent: Intent, text: str) -> None:
    assert gaokao.say(intent) == text
    assert gaokao.say(intent, "en").replace("–", "-").isascii()


def test_a_figure_that_was_left_out_says_why(gaokao: Speaker) -> None:
    text = gaokao.say(ask(CANDIDATES, year(2018), place("山东")))
    assert "有数据的是2015、2016、2020—2024年" in text
    assert "口径不可比" in text
    assert "万" not in text


def test_a_change_names_the_year_that_it_lacks(gaokao: Speaker) -> None:
    text = gaokao.say(ask(Change("growth", CANDIDATES), year(2020), place("河南")))
    assert text.startswith("没有2019年河南报名人数的数据")


def test_a_condition_that_nothing_meets_is_not_missing_data(gaokao: Speaker) -> None:
    text = gaokao.say(ask(Time(), t.Cmp(">", CANDIDATES, Amount(2 * 10**7, scaled=True))))
    assert text.startswith("没有全国考生人数超过2000万人的年份。")


def test_a_missing_batch_names_those_that_exist(gaokao: Speaker) -> None:
    text = gaokao.say(ask(SCORE, year(2025), place("河南"), line("理科", "一段线")[1]))
    assert "本科批" in text
    assert "特殊类型招生控制线" in text
