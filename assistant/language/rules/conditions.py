"""Comparisons with numbers and with other figures, extremes, and and/or/not over them."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.items import Item, is_rank
from assistant.language.reading import Earlier
from assistant.language.rules.engine import Rules, Setting
from assistant.language.rules.figures import count_of, counted
from assistant.language.rules.references import flag_is
from assistant.language.vocabulary import thesaurus
from assistant.query import tree as t
from assistant.query.intent import Amount, At, Change, During, Figure, Overall, Top
from assistant.query.measures import kind_of

rules = Rules()
DELTA = Change("difference", Figure())  # stands for the message's change, whatever its kind


def _tested(operand: t.Node, test: Item) -> t.Node:
    return t.all_of(t.Cmp(op, operand, amount) for op, amount in test.value)


def on_column(period: t.Node, column: t.Node) -> t.Node:
    def bind(node: t.Node) -> t.Node | None:
        return replace(node, column=column) if isinstance(node, During) else None

    return bind(period) or t.transform(period, bind)


@rules("moment not? during")
def moment_in_period(_: Setting, moment: Item, negation: Item | None, period: Item) -> Item | None:
    if moment.asked or "de" in moment.after:
        return None
    condition = on_column(period.value, moment.value)
    return moment.becomes("cond", t.Not(condition) if negation else condition)


@rules("during first? moment")
def period_of_moment(_: Setting, period: Item, first: Item | None, moment: Item) -> Item | None:
    return None if moment.asked else moment.becomes("cond", on_column(period.value, moment.value))


@rules("measure leading")
def ranked_within(setting: Setting, measure: Item, leading: Item) -> Item | None:
    """排名在前50"""
    if leading.value < 0 or leading.count <= 10 or not is_rank(measure.value, setting.catalog):
        return None
    return measure.becomes("cond", t.Cmp("<=", measure.value, Amount(leading.count)))


@rules("delta measure? test")
def change_of_at_least(_: Setting, delta: Item, measure: Item | None, test: Item) -> list[Item]:
    """增幅超过5%, 降了10分以上"""
    mirrored = {">": "<", ">=": "<=", "<": ">", "<=": ">="}
    tests = test.value
    if delta.sign < 0:
        tests = tuple((mirrored.get(op, op), replace(n, value=-n.value)) for op, n in tests)
    kind = (
        "growth" if tests[0][1].unit == "%" and delta.value in ("", "difference") else delta.value
    )
    condition = _tested(DELTA, replace(test, value=tests))
    used = delta.becomes("delta", kind, asked=False, sign=0, weak=True)
    return [*filter(None, [measure]), used, test.becomes("cond", condition)]


@rules("most measure test")
def greatest_tested(_: Setting, most: Item, measure: Item, test: Item) -> Item | None:
    """最高售价低于100"""
    if "de" in most.after or _.catalog.curated:
        return None
    return measure.becomes(
        "cond", _tested(t.Agg("max" if most.value > 0 else "min", measure.value), test)
    )


@rules("measure|moment not? test|num")
def measure_tested(
    setting: Setting, measure: Item, negation: Item | None, test: Item
) -> Item | None:
    if test.kind == "num":
        quantity = test.part == "counted" and not test.value.unit and "de" in test.before
        if quantity or test.soft or measure.value == Figure():
            return None
        test = test.becomes("test", (("=", test.value),))
    condition = _tested(measure.value, test)
    return measure.becomes("cond", t.Not(condition) if negation else condition)


@rules("test table? measure")
def test_then_measure(
    _: Setting, test: Item, table: Item | None, measure: Item
) -> list[Item] | None:
    """至少3个高铁站"""
    if (
        measure.asked
        or (table and measure.before)
        or (_.catalog.curated and (table or "de" in test.after))
    ):
        return None
    return [test.becomes("cond", _tested(measure.value, test))]


@rules("test value|cond|flag* table|flag")
def so_many_things(
    setting: Setting, test: Item, kinds: list[Item], thing: Item
) -> list[Item] | None:
    """超过5所高校"""
    if ("de" in test.after and "has" not in test.before) or thing.asked or test.part != "counted":
        return None
    *conditions, count = counted(setting, thing)
    return [*kinds, *conditions, test.becomes("cond", _tested(count.value, test))]


@rules("table|flag|attribute test")
def things_so_many(setting: Setting, thing: Item, test: Item) -> list[Item] | None:
    """球队不多于5个"""
    if thing.kind == "attribute" and (setting.catalog.curated or test.part != "counted"):
        return None
    if thing.asked or test.value[0][1].scaled or test.value[0][1].unit not in ("", "所"):
        return None
    return so_many_things(setting, replace(test, after=frozenset(), part="counted"), [], thing)  # type: ignore[return-value]


@rules("num measure")
def exactly_so_many(_: Setting, num: Item, measure: Item) -> Item | None:
    """有3个高铁站"""
    has = "has" in num.before and not _.catalog.curated
    return num.becomes("cond", t.Cmp("=", measure.value, num.value)) if has else None


@rules("measure|attribute table|pointer|break|fragment|howmany|what")
def has_some(setting: Setting, field: Item, following: Item) -> list[Item] | None:
    """有机场的, 被代言的软件"""
    describes = "de" in field.after and isinstance(field.value, t.Col) and not field.asked
    of_another = describes and following.kind == "table"
    of_another = of_another and (field.share < 1 or following.value != field.value.table)
    if setting.catalog.curated or not describes or not ("has" in field.before or of_another):
        return None
    if field.kind == "measure":
        return (
            [field.becomes("cond", t.Cmp(">", field.value, t.Const(0))), following]
            if "has" in field.before
            else None
        )
    return [field.becomes("cond", t.Not(t.IsNull(field.value))), following]


@rules("table table|pointer|break|fragment|howmany|what|or|and")
def has_related(setting: Setting, table: Item, following: Item) -> list[Item] | None:
    """有码头的"""
    if (
        setting.catalog.curated
        or table.asked
        or "has" not in table.before
        or "de" not in table.after
    ):
        return None
    return [table.becomes("cond", t.Related(table.value), part=""), following]


@rules("test attribute")
def so_many_kinds(_: Setting, test: Item, field: Item) -> Item | None:
    """不止一个国家"""
    if field.asked or "de" in test.after or test.part != "counted":
        return None
    return test.becomes("cond", _tested(count_of(field), test))


@rules("test")
def test_of_figure(_: Setting, test: Item) -> Item:
    return test.becomes("cond", _tested(Figure(), test))


def other_figure(setting: Setting, said: list[Item], figure: Item | None) -> t.Node:
    """The other side of a comparison: a number, an aggregate, or another row's figure."""
    conditions: list[t.Node] = []
    years_back, lifted = 0, []
    for item in said:
        if item.kind in ("value", "during", "cond"):
            conditions.append(item.value)
        elif item.kind == "flag":
            conditions.append(flag_is(setting, item.value, True))
        elif item.kind == "shift":
            years_back = -item.value[0]
        elif item.kind == "everything":
            lifted.append(item.value)
        elif item.kind == "num" and not figure:
            return item.value  # type: ignore[no-any-return]
    value: t.Node = Figure()
    if figure:
        most = "max" if figure.kind == "most" and figure.value > 0 else "min"
        value = (
            figure.value
            if figure.kind == "measure"
            else t.Agg(figure.value if figure.kind == "agg" else most, value)
        )  # type: ignore[arg-type]
    if isinstance(value, t.Agg) and value.function in ("avg", "min", "max"):
        return Overall(value, tuple(conditions))
    places = [
        item.value.place if item.kind == "pointer" else 0
        for item in said
        if item.kind in ("pointer", "ref")
    ]
    if not (conditions or years_back or lifted) and (places or value == Figure()):
        conditions = [Earlier(*places[:1])]
    return At(value, tuple(conditions), years_back, tuple(lifted))


_BASE = (
    "pointer|value|during|shift|everything|cond|flag|table|attribute|ref|total|all|num|years|each"
)


@rules(f"than|cmp|reach|of {_BASE}* most? measure|agg?")
def against(
    setting: Setting, word: Item, said: list[Item], most: Item | None, figure: Item | None
) -> list[Item] | None:
    """比上一年, 高于全国平均, 占录取总数"""
    rest: list[Item] = []
    if most and figure and figure.kind == "measure":
        figure = figure.becomes("measure", t.Agg("max" if most.value > 0 else "min", figure.value))
    elif most:
        rest = [most, *filter(None, [figure])]
        figure = None
    for at, item in enumerate(said):
        ends = item.asked or (
            not figure
            and item.kind in ("table", "attribute")
            and at == len(said) - 1
            and "de" in item.before
        )
        if ends:
            said, rest, figure = said[:at], [*said[at:], *filter(None, [figure]), *rest], None
            break
    if word.kind == "cmp" and (
        not (said or figure) or (len(word.text) == 1 and not setting.catalog.curated)
    ):
        return None
    if (
        word.kind == "cmp"
        and len(said) == 1
        and said[0].kind == "during"
        and said[0].count
        and not figure
    ):
        return [word.becomes("cond", t.Cmp(word.value, Figure(), Amount(said[0].count))), *rest]
    base = word.becomes("versus", other_figure(setting, said, figure), part=word.kind)
    if word.kind == "of":
        return [base, word.becomes("delta", "share", asked=True), *rest]
    if word.kind == "than":
        return [base, *rest]
    asks = [word.becomes("yesno")] if word.kind == "reach" else []
    return [base, word.becomes("relation", word.value or ">="), *asks, *rest]


@rules(
    "and value|during|pointer+ same|pointer measure|moment|attribute?",
    "and value|during|pointer+ measure|moment|attribute same",
)
def same_as(
    setting: Setting, link: Item, said: list[Item], first: Item, second: Item | None
) -> list[Item] | None:
    """和河南一样, 跟安徽同一年改革"""
    word, field = (first, second) if first.kind in ("same", "pointer") else (second, first)
    assert word is not None
    if word.kind == "pointer" and not word.text.startswith("同"):
        return None
    base = other_figure(setting, said, None)
    assert isinstance(base, At)
    column = field.value if field else (word.kind == "pointer" and word.value.at) or Figure()
    others = [link.becomes("cond", t.Not(c)) for c in base.conditions if not isinstance(c, Earlier)]
    return [link.becomes("cond", t.Cmp("=", column, replace(base, expr=column))), *others]


@rules("measure and measure versus relation")
def both_compared(
    _: Setting, first: Item, link: Item, second: Item, base: Item, how: Item
) -> list[Item] | None:
    """面积和座位数都在平均以上"""
    return (
        [first, replace(base), replace(how), second, base, how]
        if t.find(Figure, base.value)
        else None
    )


@rules("measure|moment? versus total? more|relation")
def compared(
    setting: Setting, left: Item | None, base: Item, total: Item | None, how: Item
) -> Item:
    op = how.value if how.kind == "relation" else ">" if how.value > 0 else "<"
    value = left.value if left else Figure()
    other = t.substitute(base.value, Figure(), _plain(value))
    if left is None and not t.find(Figure, other) and isinstance(other, At | Overall):
        value = _plain(other.expr) if isinstance(other, Overall) else value
    return how.becomes("cond", t.Cmp(op, value, other), part="compared")


def _plain(measure: t.Node) -> t.Node:
    return measure.arg if isinstance(measure, t.Agg) and measure.function != "count" else measure


def _extreme(setting: Setting, word: Item, key: t.Node) -> Item:
    """成立时间最长 is the earliest."""
    longest = kind_of(key, setting.catalog) in ("year", "date") and word.text in thesaurus().lasting
    by = t.Sort(key, word.value > 0 and not longest)
    return word.becomes(
        "extreme",
        by,
        part="leading" if word.kind == "leading" else "",
        sign=word.sign * (word.kind != "first"),
    )


@rules("delta measure? rank? most|leading")
def greatest_change(
    _: Setting, delta: Item, measure: Item | None, rank: Item | None, most: Item
) -> list[Item]:
    by = t.Sort(DELTA, most.value * (delta.sign or 1) > 0)
    fastest = most.text in thesaurus().rapid
    used = delta.becomes(
        "delta", "growth" if fastest else delta.value, asked=False, sign=0, weak=True
    )
    return [*filter(None, [measure]), used, most.becomes("extreme", by, sign=0)]


@rules("most delta")
def greatest_change_before(setting: Setting, most: Item, delta: Item) -> list[Item]:
    return greatest_change(setting, delta, None, None, most)  # type: ignore[return-value]


@rules("table most howmany measure", "table most measure")
def greatest_for_table(setting: Setting, table: Item, most: Item, *rest: Item) -> list[Item] | None:
    """作者最多有多少作品 is about the works, not the number of authors."""
    if setting.catalog.curated or (len(rest) == 1 and "de" in rest[0].after):
        return None
    extreme = replace(_extreme(setting, most, rest[-1].value), part="figure")
    return [replace(table, part="owner"), extreme, *rest[:-1]]


@rules("measure|moment|table|flag|attribute rank|sort? nth|pointer? most|leading|first")
def greatest(
    setting: Setting, key: Item, rank: Item | None, place: Item | None, most: Item
) -> list[Item] | None:
    """销量最高, 985最多, 成立最早, 人数前三"""
    before: list[Item] = []
    if most.kind == "first" and (key.kind != "moment" or not most.sign):
        return None
    if most.kind == "leading" and "de" in key.after and key.kind == "moment":
        return None  # 最早成立的前十家
    if key.kind == "attribute" and (setting.catalog.curated or most.kind != "most" or key.after):
        return None
    if key.kind in ("table", "flag", "attribute"):
        if (
            key.asked
            or (most.kind == "most" and most.text not in ("最多", "最少", "most", "fewest"))
            or (most.kind == "leading" and not rank)
        ):
            return None
        *before, key = counted(setting, key)
    return [*before, *filter(None, [place]), _extreme(setting, most, key.value)]


@rules("most|first howmany? flag* measure|moment|table|flag")
def greatest_before(
    setting: Setting, most: Item, howmany: Item | None, flags: list[Item], key: Item
) -> list[Item] | None:
    """最大注册资本, 最多有多少作品, 最早成立, the most candidates"""
    before: list[Item] = []
    if most.kind == "first" and (key.kind != "moment" or not most.sign):
        return None
    if key.kind in ("table", "flag"):
        if "de" in most.after or most.text not in ("最多", "最少", "most", "fewest"):
            return None
        *before, key = counted(setting, key)
    extreme = _extreme(setting, most, key.value)
    extreme = extreme if "de" in key.after else replace(extreme, part="figure")
    return [*flags, *before, extreme, *filter(None, [howmany])]


@rules("rank? most|leading")
def greatest_figure(_: Setting, rank: Item | None, most: Item) -> Item:
    return _extreme(_, most, Figure())


@rules("extreme num", "num extreme")
def so_many_greatest(_: Setting, first: Item, second: Item) -> Item | None:
    extreme, num = (first, second) if first.kind == "extreme" else (second, first)
    whole = isinstance(num.value.value, int) and not num.value.scaled and num.value.value < 1000
    return replace(extreme, count=num.value.value, part="") if whole and not num.soft else None


@rules("extreme extreme")
def greatest_said_twice(_: Setting, first: Item, second: Item) -> Item | None:
    """利润最大的前3"""
    return (
        replace(first, count=second.count or first.count) if second.value.key == Figure() else None
    )


@rules(
    "num flag|table none", "none num? value|cond|flag* table|flag", "none num? flag", "flag none"
)
def without(setting: Setting, *said: Item | list[Item] | None) -> Item | None:
    """没有985的省, 一所985都没有"""
    items = [i for part in said for i in (part if isinstance(part, list) else [part]) if i]
    thing = next(i for i in reversed(items) if i.kind in ("table", "flag"))
    if thing.asked or (thing is items[-1] and any("de" in item.after for item in items[:-1])):
        return None
    conditions = [
        flag_is(setting, i.value, True) if i.kind == "flag" else i.value
        for i in items
        if i.kind in ("value", "cond", "flag")
    ]
    table = thing.value if thing.kind == "table" else thing.value.table
    if any(item.kind == "flag" and item.value.table != table for item in items):
        return None
    return thing.becomes("cond", t.Not(t.Related(table, tuple(conditions))), part="")


@rules("none|yesno first? measure|moment|attribute|value")
def lacking(setting: Setting, none: Item, first: Item | None, field: Item) -> Item | None:
    if none.kind == "yesno" and len(none.text) > 1:
        return None
    if field.kind == "value":
        return field.becomes("cond", t.Not(t.Related(field.value.column.table, (field.value,))))
    empty: t.Node = t.IsNull(field.value)
    zero = t.Cmp("=", field.value, t.Const(0))
    return field.becomes("cond", t.Or((empty, zero)) if field.kind == "measure" else empty)


def as_condition(setting: Setting, item: Item) -> t.Node:
    if item.kind == "extreme":
        return Top(item.value, item.count or 1)
    return flag_is(setting, item.value, True) if item.kind == "flag" else item.value  # type: ignore[no-any-return]


_CONDITION = "cond|value|during|flag|extreme"


@rules(f"{_CONDITION} table* break? or table? {_CONDITION}")
def either(
    setting: Setting,
    first: Item,
    tables: list[Item],
    pause: Item | None,
    link: Item,
    owner: Item | None,
    second: Item,
) -> list[Item] | None:
    if link.part == "choice":
        return None
    one, other = as_condition(setting, first), as_condition(setting, second)
    if (tested := t.find(t.Cmp, one)) and t.find(Figure, other):
        other = t.substitute(other, Figure(), tested[0].left)
    parts = (*one.parts, other) if isinstance(one, t.Or) else (one, other)
    return [first.becomes("cond", t.Or(parts), part=""), *tables, *filter(None, [owner])]


@rules("not cond|during")
def negated(_: Setting, negation: Item, cond: Item) -> Item:
    return cond.becomes("cond", t.Not(cond.value))
