"""Counts, aggregates, arithmetic, changes and extremes."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.items import Item, holds_people
from assistant.language.rules.engine import Rules, Setting
from assistant.language.rules.references import flag_is
from assistant.query.intent import At, Figure, Time
from assistant.query.measures import column_of, kind_of, rate_of, unit_column
from assistant.query.tree import Agg, Arith, Col, Rows, Sort, find

rules = Rules()


def count_of(thing: Item) -> Agg:
    if thing.kind == "time":
        return Agg("count", Time(thing.value))
    if thing.kind == "table":
        return Agg("count", Rows(thing.value))
    return Agg("count", Rows(thing.value.table) if thing.kind == "flag" else thing.value)


def counted(setting: Setting, thing: Item) -> list[Item]:
    """The count, after the condition that a flag such as 985 brings with it."""
    count = thing.becomes("measure", count_of(thing), asked=False)
    return (
        [thing.becomes("cond", flag_is(setting, thing.value, True)), count]
        if thing.kind == "flag"
        else [count]
    )


@rules("each? num measure|unit? howmany")
def in_a_hundred(
    _: Setting, each: Item | None, num: Item, whole: Item | None, howmany: Item
) -> list[Item] | None:
    """一百个考生里有几个"""
    if num.value.value != 100 or num.part != "counted" or not howmany.part:
        return None
    named = [whole] if whole and whole.kind == "measure" else []
    return [*named, howmany.becomes("percent")]


@rules("measure value share|percent")
def rate_of_doing_so(setting: Setting, measure: Item, part: Item, word: Item) -> list[Item] | None:
    """考上本科的比例 is the catalog's rate, and not a share of those who did."""
    rate = rate_of(measure.value, setting.catalog)
    is_object = part.touches and kind_of(part.value.column, setting.catalog) == "facet"
    return [part, measure.becomes("measure", rate)] if rate and is_object else None


@rules("any measure and value measure")
def whole_and_part(
    setting: Setting, before: Item, whole: Item, link: Item, part: Item, same: Item
) -> list[Item] | None:
    """录取和本科录取"""
    if (
        whole.value != same.value
        or before.kind == "value"
        or kind_of(part.value.column, setting.catalog) != "facet"
    ):
        return None
    return [before, whole, link, same.becomes("measure", At(same.value, (part.value,)))]


@rules("measure count|unit")
def number_of_measure(_: Setting, measure: Item, word: Item) -> Item | None:
    return measure if word.kind == "count" or word.value in ("人", "万") else None


@rules("count measure")
def measure_of_number(_: Setting, word: Item, measure: Item) -> Item | None:
    return measure if word.text.isascii() else None


@rules("table unit")
def number_of_people(setting: Setting, table: Item, unit: Item) -> Item | None:
    """患者人数"""
    counts = (
        unit.value == "人" and len(unit.text) > 1 and not (setting.catalog.curated or table.asked)
    )
    return (
        table.becomes("measure", count_of(table))
        if counts and holds_people(table.value, setting.catalog)
        else None
    )


@rules("table|flag|attribute|time total? count")
def number_of_things(
    setting: Setting, thing: Item, total: Item | None, count: Item
) -> list[Item] | None:
    return None if thing.asked else counted(setting, thing)


@rules("count flag* table|flag")
def things_numbered(
    setting: Setting, count: Item, flags: list[Item], thing: Item
) -> list[Item] | None:
    return [*flags, *counted(setting, thing)] if count.text.isascii() else None


@rules("more flag? table|flag")
def having_more(_: Setting, more: Item, flag: Item | None, thing: Item) -> list[Item] | None:
    """有更多的高校"""
    has = "has" in more.before and _.catalog.curated
    return [*filter(None, [flag]), thing, more] if has else None


@rules("table|flag more")
def more_of_them(setting: Setting, thing: Item, more: Item) -> list[Item] | None:
    """哪个985多"""
    return (
        None
        if thing.asked
        or ("多" not in more.text and "少" not in more.text)
        or not setting.catalog.curated
        else [*counted(setting, thing), more]
    )


@rules("num count all?")
def figures_counted(_: Setting, num: Item, count: Item, every: Item | None) -> list[Item] | None:
    """两个数都给我"""
    return [] if num.part == "counted" and count.text == "数" and not num.before else None


@rules("count|unit")
def some_figure(_: Setting, word: Item) -> Item | list[Item]:
    """数量最多, 人最多: the noun stands for the measure under discussion."""
    if word.kind == "unit" and word.value in ("", "万", "年"):
        stray = _.catalog.curated and word.text not in (
            "个",
            "万",
            "年",
            "次",
            "种",
            "类",
            "批",
            "名",
            "位",
        )
        return word.becomes("stray") if stray else []
    return word.becomes("measure", Figure(), weak=True, part=word.kind)


@rules("measure measure")
def figure_said_twice(_: Setting, first: Item, second: Item) -> Item | list[Item] | None:
    if second.value in (Figure(), first.value) or (second.text.startswith("最") and second.touches):
        return first
    if _.catalog.curated and first.text[-1:] in ("生", "者") and not first.weak:
        return [first.becomes("stray"), second]  # a word for people narrows the next measure
    return second if first.value == Figure() else None


@rules("measure operator measure")
def arithmetic(_: Setting, left: Item, operator: Item, right: Item) -> Item:
    return left.becomes("measure", Arith(operator.value, left.value, right.value))


@rules("measure change measure break? gap?")
def taken_away(
    setting: Setting, left: Item, word: Item, right: Item, *rest: Item | None
) -> Item | None:
    """甲减乙"""
    return (
        arithmetic(setting, left, word.becomes("operator", "-"), right)
        if word.text == "减"
        else None
    )


@rules("measure and measure operator|gap|times")
def arithmetic_after(
    setting: Setting, left: Item, link: Item, right: Item, word: Item
) -> Item | None:
    """点赞数与分享数之和"""
    if left.value == right.value:
        return None
    operator = word.value if word.kind == "operator" else "-" if word.kind == "gap" else "/"
    return arithmetic(setting, left, word.becomes("operator", operator), right)


@rules("agg num measure")
def one_for_each(_: Setting, agg: Item, num: Item, measure: Item) -> list[Item] | None:
    """平均一个教练"""
    is_one = agg.value == "avg" and num.value.value == 1 and num.part == "counted"
    return [agg, num.becomes("each"), measure] if is_one else None


@rules("agg? each measure contains|howmany* measure")
def for_each_one(
    setting: Setting, agg: Item | None, each: Item, per: Item, _: list[Item], measure: Item
) -> Item | None:
    """平均每所高校录取多少人"""
    tables = {column.table for column in find(Col, per.value, measure.value)}
    if (
        each.text.startswith("各")
        or per.value == measure.value
        or Figure() in (per.value, measure.value)
    ):
        return None
    if not setting.catalog.curated and not (agg and len(tables) == 1):
        return None
    return measure.becomes("measure", Arith("/", measure.value, per.value))


@rules("measure and measure agg|total")
def added_together(
    setting: Setting, left: Item, link: Item, right: Item, word: Item
) -> Item | None:
    """甲和乙加起来, unlike 甲和乙的总和, is one figure for each row."""
    alike = isinstance(left.value, Col) and isinstance(right.value, Col)
    if setting.catalog.curated or word.value not in (None, "sum") or "de" in word.before:
        return None
    if not alike or left.value.table != right.value.table or word.text in ("总", "总和", "合计"):
        return None
    return arithmetic(setting, left, word.becomes("operator", "+"), right)


@rules("measure and measure total measure", "by measure and measure direction|sort")
def total_of_both(setting: Setting, *said: Item) -> list[Item] | None:
    """甲和乙的总人数, 按甲和乙排序"""
    by = [item for item in said if item.kind == "by"]
    left, _, right, word, *rest = said[len(by) :]
    plain = isinstance(left.value, Col) and isinstance(right.value, Col)
    if setting.catalog.curated or not plain or any(item.value != Figure() for item in rest):
        return None
    both = arithmetic(setting, left, word.becomes("operator", "+"), right)
    return [*by, both, word] if by else [both]


@rules("measure also|all test")
def also_tested(_: Setting, measure: Item, also: Item, test: Item) -> list[Item]:
    """人数也超过一千"""
    return [also, measure, test]


@rules("annual compound? change|rate", "agg|annual group change|rate")
def compound_growth(_: Setting, annual: Item, each: Item | None, change: Item) -> list[Item] | None:
    return [annual.becomes("delta", "annual"), change] if annual.value in (None, "avg") else None


@rules("agg group")
def average_per_year(_: Setting, agg: Item, group: Item) -> Item | list[Item]:
    """平均每年 is one figure over the years; 平均每个省 is one over the provinces."""
    return agg if isinstance(group.value, Time) else [group.becomes("per", group.value), agg]


@rules("annual")
def yearly_average(_: Setting, annual: Item) -> Item:
    return annual.becomes("agg", "avg", part="annual")


@rules("agg and|than agg gap|more|times")
def ends_named_as_values(
    _: Setting, one: Item, link: Item, other: Item, how: Item
) -> list[Item] | None:
    """最大值和最小值差多少"""
    if {one.value, other.value} != {"max", "min"}:
        return None
    first, second = (end.becomes("most", 1 if end.value == "max" else -1) for end in (one, other))
    return [first, link, second, how]


@rules("break|fragment and value|during|pointer+ gap")
def gap_from(
    _: Setting, opening: Item, link: Item, base: list[Item], gap: Item
) -> list[Item] | None:
    """与本科线的差值"""
    return [opening, link.becomes("than"), *base, gap] if link.text != "、" else None


@rules("most measure|time|pointer? and|than? most measure|time|pointer?")
def highest_and_lowest(
    _: Setting, first: Item, one: Item | None, link: Item | None, second: Item, other: Item | None
) -> list[Item] | None:
    """最高比最低多多少. With 和, the two are compared only if a word for a gap follows."""
    if first.value == second.value or not (link or "is" in second.before):
        return None
    measure = next((i.value for i in (one, other) if i and i.kind == "measure"), Figure())
    ends = [
        word.becomes("agg", "max" if word.value > 0 else "min", part="end")
        for word in (first, second)
    ]
    return [*(end.becomes("ends", Agg(end.value, measure)) for end in ends)]


@rules("ends ends any*")
def ends_compared(_: Setting, first: Item, second: Item, rest: list[Item]) -> list[Item]:
    if any(item.kind in ("gap", "more", "times") for item in rest):
        return [
            first.becomes("measure", first.value),
            second.becomes("versus", second.value, part="ends"),
            *rest,
        ]
    tops = [
        end.becomes("extreme", Sort(end.value.arg, end.value.function == "max"))
        for end in (first, second)
    ]
    return [*tops, *rest]


@rules("also howmany")
def taken_together(setting: Setting, also: Item, howmany: Item) -> list[Item] | None:
    """三年一起是多少"""
    sums = also.text in ("一起", "一齐") and setting.catalog.curated
    return [also.becomes("agg", "sum"), howmany] if sums else None


@rules("of num")
def share_that_is_claimed(_: Setting, of: Item, num: Item) -> Item | None:
    """约占三分之一: the figure says whether it is so."""
    return of.becomes("share") if num.value.unit == "%" and _.catalog.curated else None


@rules("of howmany")
def so_many_of_them(_: Setting, of: Item, howmany: Item) -> Item | None:
    """占了几个"""
    return howmany if howmany.part in ("counted", "所", "人", "万") else None


@rules("of measure", "of howmany|total measure")
def share_that_is_stored(setting: Setting, of: Item, *rest: Item) -> list[Item] | None:
    """占多少市场份额"""
    column = unit_column(rest[-1].value, setting.catalog)
    return (
        list(rest)
        if column and (column.fraction or column.unit == "%") and not setting.catalog.curated
        else None
    )


@rules("howmany more")
def how_many_more(_: Setting, howmany: Item, more: Item) -> list[Item] | None:
    return [more, howmany] if more.text.isascii() else None


@rules("more|gap|cmp value|during|shift|pointer+ measure? howmany|percent")
def more_than_that(
    _: Setting, more: Item, base: list[Item], measure: Item | None, howmany: Item
) -> list[Item] | None:
    """高出本科线多少 is 比本科线高出多少."""
    if more.kind == "cmp":
        if more.value not in (">", "<") or not howmany.touches or howmany.part == "counted":
            return None
        more = more.becomes("more", 1 if more.value == ">" else -1)
    return [more.becomes("than"), *base, *filter(None, [measure]), more, howmany]


@rules("cmp howmany")
def over_by_how_much(_: Setting, cmp: Item, howmany: Item) -> list[Item] | None:
    """超过几分"""
    if cmp.value not in (">", "<") or len(cmp.text) == 1 or not _.catalog.curated:
        return None
    return [cmp.becomes("more", 1 if cmp.value == ">" else -1), howmany]


@rules("more measure? howmany|percent|points|times|test")
def how_much_more(_: Setting, more: Item, measure: Item | None, word: Item) -> list[Item] | None:
    """多了多少, 多招了百分之几"""
    if "de" in more.after and "has" in word.before:
        return None  # 比它高的有多少
    return [*filter(None, [measure]), more.becomes("change", more.value, part="more"), word]


@rules("change|rate|gap|times|share|percent|points|yearly|compound")
def delta(_: Setting, word: Item) -> Item:
    kinds = {"change": "difference", "rate": "growth", "times": "ratio", "compound": "annual"}
    kind = word.kind if word.kind in ("gap", "share") else kinds.get(word.kind, "")
    sign = word.value if word.kind in ("change", "rate") else 0
    return word.becomes(
        "delta",
        kind,
        sign=sign,
        part=word.part or ("trend" if word.kind == "change" and not sign else word.kind),
        asked=word.kind not in ("change", "yearly") or (not sign and word.text[-1] in "量额值"),
    )


@rules("delta delta")
def one_change(_: Setting, first: Item, second: Item) -> list[Item] | None:
    """增幅按百分比: keeps the telling word next to what follows."""
    return [second, first] if second.part == "percent" and first.part != "percent" else None


@rules("delta howmany", "howmany delta")
def how_big_a_change(_: Setting, first: Item, second: Item) -> Item:
    return replace(first if first.kind == "delta" else second, asked=True)


@rules("and|or? value|during|pointer|shift+ than any?")
def compared_with(
    _: Setting, link: Item | None, base: list[Item], than: Item, following: Item | None
) -> list[Item] | None:
    """和去年相比"""
    listed = (
        len(base) == 1
        and len(getattr(base[0].value, "parts", getattr(base[0].value, "values", ()))) > 1
    )
    goes_on = following is not None and following.kind in (
        "value",
        "during",
        "pointer",
        "shift",
        "measure",
        "everything",
        "agg",
        "num",
    )
    rest = list(filter(None, [following]))
    if link and not (goes_on and than.text == "比"):
        return [than, *base, than.becomes("break"), *rest]
    return [*base, *rest] if listed and not goes_on else None


@rules("instead value than any?")
def compared_again(
    _: Setting, instead: Item, value: Item, than: Item, following: Item | None
) -> list[Item] | None:
    """换成特控线比"""
    return [instead, value] if not following or following.kind in ("break", "fragment") else None


@rules("agg bound")
def above_average(_: Setting, agg: Item, bound: Item) -> list[Item]:
    """在平均值以上"""
    return [bound.becomes("cmp", bound.value[0]), agg]


@rules("agg|most measure and measure agg|total|most?")
def one_word_for_both(
    _: Setting, word: Item, first: Item, link: Item, second: Item, own: Item | None
) -> list[Item] | None:
    """平均售价和评分"""
    if _.catalog.curated or own or first.value == second.value or "de" in first.after:
        return None
    return [word, first, link, replace(word), second]


@rules("measure and measure agg")
def one_word_after_both(
    _: Setting, first: Item, link: Item, second: Item, agg: Item
) -> list[Item] | None:
    """售价和评分的平均值"""
    if (
        _.catalog.curated
        or isinstance(first.value, Agg)
        or agg.value == "sum"
        or "de" not in agg.before
    ):
        return None
    return [first, replace(agg), link, second, agg]


@rules("all attribute agg")
def over_all_of_them(_: Setting, every: Item, kind: Item, agg: Item) -> list[Item] | None:
    """所有省份的平均… is one figure."""
    return None if _.catalog.curated or kind.asked else [every, agg]


@rules("agg table|flag? measure")
def aggregate_before(
    setting: Setting, agg: Item, table: Item | None, measure: Item
) -> list[Item] | None:
    if isinstance(measure.value, Agg) and agg.value == "sum":
        return None
    if "de" in agg.after and agg.part != "annual" and len(agg.text) > 2:
        return None  # 超过平均值的公司人数
    return [
        *filter(None, [table]),
        measure.becomes("measure", Agg(agg.value, measure.value), weak=False),
    ]


@rules("measure measure")
def aggregate_of_that(_: Setting, measure: Item, second: Item) -> Item | None:
    """人口平均数量"""
    vague = isinstance(second.value, Agg) and second.value.arg in (Figure(), measure.value)
    return (
        measure.becomes("measure", replace(second.value, arg=measure.value))
        if vague and not isinstance(measure.value, Agg)
        else None
    )


@rules("measure agg")
def aggregate_after(_: Setting, measure: Item, agg: Item) -> Item | None:
    if isinstance(measure.value, Agg) and (agg.value == "sum" or measure.value.function != "count"):
        return measure if agg.value in ("sum", measure.value.function) else None
    return measure.becomes("measure", Agg(agg.value, measure.value), weak=False)


@rules("total measure", "total howmany measure")
def total_of(setting: Setting, total: Item, *rest: Item) -> list[Item] | None:
    """总销量 is a sum only where there is something to add, which the context decides."""
    return None if setting.catalog.curated else _summed(setting, total, list(rest))


def _summed(setting: Setting, total: Item, rest: list[Item]) -> list[Item]:
    measure = rest[-1]
    column = column_of(measure.value, setting.catalog)
    if (
        isinstance(measure.value, Agg)
        or measure.value == Figure()
        or (column and " + " in column.formula)
    ):
        return rest
    return [*rest[:-1], measure.becomes("measure", Agg("sum", measure.value))]


@rules("measure total")
def total_after(setting: Setting, measure: Item, total: Item) -> list[Item] | None:
    return None if setting.catalog.curated else _summed(setting, total, [measure])


@rules("most only? num measure|table|flag?")
def at_most(
    _: Setting, most: Item, only: Item | None, num: Item, thing: Item | None
) -> list[Item] | None:
    """最多30次, but 最多的3个"""
    few = num.part == "counted" and num.value.value <= 10 and not num.value.unit
    if (
        "de" in most.after
        or most.text not in ("最多", "最少", "最低", "最高")
        or (few and not (thing or only or "has" in num.before))
    ):
        return None
    test = num.becomes("test", (("<=" if most.value > 0 else ">=", num.value),))
    return [test, *filter(None, [thing])]


@rules("most measure num")
def at_most_of(_: Setting, most: Item, measure: Item, num: Item) -> list[Item] | None:
    """最多覆盖10个"""
    if "de" in measure.after or "de" in most.after:
        return None
    return [measure, num.becomes("test", (("<=" if most.value > 0 else ">=", num.value),))]
