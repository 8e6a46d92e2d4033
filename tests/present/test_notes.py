"""Each assumption, caveat and source is said when it applies, and only then."""

import pytest
from speaker import (
    ADMITTED,
    CANDIDATES,
    CITY,
    COLLEGES,
    IS_985,
    PROVINCE,
    RATE,
    SCORE,
    UNDERGRADUATES,
    UNIVERSITIES,
    UNIVERSITY,
    Speaker,
    ask,
    highest,
    line,
    place,
    year,
)

from assistant.present.voice import Voice
from assistant.query import tree as t
from assistant.query.intent import (
    Intent,
    OneOf,
    Time,
    Top,
)
from assistant.query.template import Template

NORTHEAST = OneOf(t.Col("province", "region"), ("东北",))
TOTAL = t.Agg("sum", CANDIDATES)


def score(when: int, where: str, track: str = "理科", batch: str = "本科线") -> Intent:
    return ask(SCORE, year(when), place(where), *line(track, batch))


def city(name: str) -> Intent:
    return ask(CITY, OneOf(UNIVERSITY, (name,)))


@pytest.mark.parametrize(
    ("words", "applies", "does_not"),
    [
        ("2025年是有数据的最近一年", ask(ADMITTED), ask(ADMITTED, year(2025))),
        (
            "对应的“物理类特殊类型招生控制线”",
            score(2025, "河南", batch="一本线"),
            score(2023, "河南", batch="一本线"),
        ),
        ("录取率＝录取人数÷考生人数", ask(RATE, year(2016)), ask(ADMITTED, year(2016))),
        ("录取率偏高", ask(RATE, year(2016)), ask(ADMITTED, year(2016))),
        (
            "并列",
            ask(PROVINCE, top=Top(t.Sort(t.Col("province", "reform_first_year")))),
            ask(Time(), top=highest(CANDIDATES)),
        ),
        (
            "没有985高校的省份不在其中",
            ask(UNIVERSITIES, IS_985, groups=(PROVINCE,)),
            ask(PROVINCE, top=highest(UNIVERSITIES)),
        ),
        (
            "缺2017—2019年",
            ask(TOTAL, year(2015, 2020), place("山东")),
            ask(TOTAL, year(2020, 2024), place("山东")),
        ),
        (
            "缺陕西、青海的数据",
            ask(PROVINCE, year(2024), top=highest(CANDIDATES, 3)),
            ask(TOTAL, year(2024), NORTHEAST),
        ),
        (
            "缺2019年河南的数据",
            ask(TOTAL, year(2018, 2020), place("河南", "河北")),
            ask(TOTAL, year(2020, 2022), place("河南", "河北")),
        ),
        (
            "全国数不是各省之和",
            ask(TOTAL, year(2024), NORTHEAST),
            ask(CANDIDATES, year(2024), place("辽宁")),
        ),
        (
            "专升本",
            ask(CANDIDATES, year(2024), place("河南")),
            ask(CANDIDATES, year(2024), place("湖南")),
        ),
        (
            "夏季高考",
            ask(CANDIDATES, year(2024), place("广东")),
            ask(CANDIDATES, year(2021), place("广东")),
        ),
        ("1977年的录取人数", ask(RATE, year(1977)), ask(RATE, year(1980))),
        ("2025年的录取人数", ask(RATE, year(2025)), ask(RATE, year(2024))),
        ("高职扩招", ask(ADMITTED, year(2019)), ask(ADMITTED, year(2018))),
        ("职业本科", ask(UNDERGRADUATES, year(2021)), ask(UNDERGRADUATES, year(2020))),
        ("独立学院", ask(COLLEGES, year(2008)), ask(COLLEGES, year(2010))),
        ("不能跨省比较", ask(SCORE, year(2024), place("湖南", "湖北")), score(2024, "湖南")),
        ("660", score(2024, "上海"), score(2024, "北京")),
        ("900", score(2024, "海南"), score(2024, "北京")),
        ("480", score(2020, "江苏"), score(2023, "江苏")),
        ("三科", score(2023, "北京", batch="专科线"), score(2023, "北京")),
        ("B类", score(2023, "西藏"), score(2023, "新疆")),
        ("校址在天津", city("河北工业大学"), city("天津大学")),
        ("开封", city("河南大学"), city("郑州大学")),
        ("147", ask(UNIVERSITIES, place("湖北")), city("武汉大学")),
        ("说法不一", ask(CANDIDATES, year(2010)), ask(CANDIDATES, year(2011))),
        ("说法不一", ask(RATE, year(2007)), ask(RATE, year(2008))),
        (
            "说法不一",
            ask(CANDIDATES, year(2024), place("河北")),
            ask(CANDIDATES, year(2024), place("河南")),
        ),
        (
            "说法不一",
            ask(TOTAL, year(2020, 2021), place("山东")),
            ask(TOTAL, year(2016, 2018), place("山东")),
        ),
        (
            "可靠性较低",
            ask(CANDIDATES, year(2025), place("北京")),
            ask(CANDIDATES, year(2025), place("天津")),
        ),
        ("据国家统计局数据，经第三方转载", ask(ADMITTED, year(2010)), ask(ADMITTED, year(2015))),
    ],
)
def test_notes(gaokao: Speaker, words: str, applies: Intent, does_not: Intent) -> None:
    assert words in gaokao.say(applies).partition("\n")[2]
    assert words not in gaokao.say(does_not).partition("\n")[2]


def test_every_note_has_both_languages_and_names_real_columns(gaokao: Speaker) -> None:
    catalog, notes = gaokao.catalog, gaokao.catalog.notes
    references = {*notes.values, *notes.extents}
    for note in (*notes.caveats, *notes.sources):
        assert note.zh and note.en
        references |= {*note.about, *note.unless, *note.values, note.several}
    for reference in references - {"", *catalog.tables}:
        catalog.locate(reference)


def test_every_stored_value_has_an_english_name(gaokao: Speaker) -> None:
    for reference in gaokao.catalog.notes.values:
        column = t.Col(*gaokao.catalog.locate(reference))
        if gaokao.catalog.column(column.table, column.name).kind != "facet":
            template = Template(f"select distinct {column.name} from {column.table}", {})
            for row in gaokao.executor.run(template).rows:
                said = Voice(gaokao.catalog, "en").value(column, row[0])
                assert not any("一" <= character <= "鿿" for character in said)
