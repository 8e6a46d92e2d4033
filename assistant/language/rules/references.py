"""Values, the things that they belong to, and the words that ask for or point at them."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.items import Item, is_rank
from assistant.language.reading import ALL_THE_WAY, Pointer
from assistant.language.rules.engine import Rules, Setting
from assistant.language.vocabulary import thesaurus
from assistant.query.intent import Amount, OneOf, Time
from assistant.query.joins import joins_of
from assistant.query.measures import is_title, kind_of, title_of
from assistant.query.tree import Cmp, Col, Contains, IsNull, Lit, Node, Not

rules = Rules()
FIELDS = "measure|attribute|moment|flag"


def dimension(setting: Setting, item: Item) -> Node | None:
    """The column by which a table, a field or a word for time is listed."""
    if item.kind == "table":
        return title_of(item.value, setting.catalog)
    return Time(item.value) if item.kind == "time" else item.value


@rules("table via table")
def role_of_table(_: Setting, role: Item, via: Item, table: Item) -> list[Item] | None:
    return [via, table] if role.value == table.value else None


@rules("table via")
def via_steps_aside(_: Setting, table: Item, via: Item) -> list[Item]:
    return [via, table]


@rules("table table")
def one_kind_of_thing(setting: Setting, kind: Item, thing: Item) -> Item | None:
    """小说作者 are authors."""
    return thing if thing.touches and not setting.catalog.curated else None


@rules("each|what attribute attribute")
def kinds_of(_: Setting, word: Item, implied: Item, named: Item) -> list[Item] | None:
    """In 各类模式 the column that 各类 only suggests gives way to the one that is named."""
    return [word, named] if implied.text == word.text and not named.before else None


@rules("time|unit num? time")
def time_said_twice(_: Setting, first: Item, num: Item | None, time: Item) -> Item | None:
    return time if not num else None


@rules("break|fragment since? ref? bound")
def from_then_on(
    setting: Setting, opening: Item, since: Item | None, ref: Item | None, bound: Item
) -> list[Item] | None:
    """此后, 在那之前"""
    if (
        not setting.catalog.curated
        or not (ref or len(bound.text) > 1)
        or bound.value not in (">", "<")
    ):
        return None
    years = (1, ALL_THE_WAY) if bound.value == ">" else (-ALL_THE_WAY, -1)
    return [opening, bound.becomes("shift", years, part="open")]


@rules("since ref")
def between_those(_: Setting, since: Item, ref: Item) -> Item:
    return ref


@rules("num")
def so_many_years(_: Setting, num: Item) -> list[Item] | None:
    """最多的三年"""
    if num.value.unit != "年" or not _.catalog.curated:
        return None
    count = num.becomes("num", replace(num.value, unit=""), text=num.text + "年")
    return [count, num.becomes("time", "year", part="echo")] if num.value.value > 1 else []


@rules("any num time")
def years_counted_not_asked(_: Setting, before: Item, num: Item, time: Item) -> list[Item] | None:
    """五年平均, unlike 最多的五年 and 哪五年, does not ask which years."""
    asks = before.kind in ("what", "most", "lead", "ref", "bound")
    return [before, num] if time.part == "echo" and not asks else None


@rules("value and|or|compare? value")
def list_of_values(_: Setting, first: Item, link: Item | None, second: Item) -> list[Item] | None:
    if first.value.column != second.value.column or first.soft != second.soft:
        return None
    if "is" in second.before and not link:
        return None
    values = tuple(dict.fromkeys(first.value.values + second.value.values))
    column = first.value.column
    if link and link.part == "choice" and not _.catalog.curated and not is_title(column, _.catalog):
        return [first.becomes("attribute", column)]  # 是男还是女
    choosing = [link] if link and link.part == "choice" and "is" in first.before else []
    return [first.becomes("value", OneOf(first.value.column, values)), *choosing]


@rules("value attribute|table")
def value_and_its_kind(setting: Setting, value: Item, kind: Item) -> Item | None:
    """华东地区, 河南省"""
    same = dimension(setting, kind) == value.value.column and not kind.before - {"de"}
    same = same and not (
        kind.kind == "attribute"
        and is_title(kind.value, setting.catalog)
        and setting.catalog.curated
    )
    return (
        value
        if same and (kind.kind == "attribute" or not kind.before or len(value.value.values) > 1)
        else None
    )


@rules("value and|or? value")
def list_of_kinds(setting: Setting, first: Item, link: Item | None, second: Item) -> Item | None:
    return list_of_values(setting, first, link, second)  # type: ignore[return-value]


@rules("value ref unit? table?")
def that_one(
    _: Setting, value: Item, ref: Item, unit: Item | None, table: Item | None
) -> Item | None:
    """山西那个, 河南这个省"""
    own = (
        table.value == value.value.column.table
        if table
        else _.catalog.tables[value.value.column.table].series
    )
    return value if ref.value == "one" and own and len(ref.text) > 1 else None


@rules("value num table?")
def values_counted(_: Setting, value: Item, num: Item, table: Item | None) -> Item | None:
    """河南和山东两省"""
    return value if num.value.value == len(value.value.values) > 1 else None


@rules("attribute|table cmp|not|contains? value")
def kind_and_its_value(
    setting: Setting, kind: Item, word: Item | None, value: Item
) -> list[Item] | None:
    """类型是师范, 作者不是路遥"""
    if dimension(setting, kind) != value.value.column or kind.asked:
        return None
    if kind.kind == "table" and not (word or "is" in value.before or not value.before):
        return None
    if word and word.kind == "cmp" and word.value not in ("=", "!="):
        return None
    denied = word and (word.kind == "not" or word.value == "!=")
    return [word.becomes("not"), value] if word and denied else [value]


@rules("ordinal num measure|attribute")
def numbered(_: Setting, ordinal: Item, num: Item, measure: Item) -> list[Item] | None:
    """第5届"""
    return [measure, num] if not measure.before and not num.part and not _.catalog.curated else None


@rules("attribute cmp|not? num|test")
def code_as_number(setting: Setting, field: Item, word: Item | None, num: Item) -> Item | None:
    """编号是12"""
    column = setting.catalog.column(field.value.table, field.value.name)
    tests = num.value if num.kind == "test" else (("=", num.value),)
    if (
        len(tests) > 1
        or tests[0][0] not in ("=", "!=")
        or num.part == "counted"
        or setting.catalog.curated
    ):
        return None
    number = tests[0][1].value
    found: Node = OneOf(field.value, (number if column.storage == "number" else str(number),))
    denied = tests[0][0] == "!=" or (word is not None and word.kind == "not")
    return field.becomes("cond", Not(found) if denied else found)


@rules("attribute literal")
def containing(_: Setting, field: Item, text: Item) -> Item:
    return field.becomes("cond", Contains(field.value, Lit(text.value)))


@rules("table? names literal any*")
def named_like(
    setting: Setting, table: Item | None, names: Item, text: Item, rest: list[Item]
) -> list[Item] | None:
    owner = table or next((item for item in rest if item.kind in ("table", "flag")), None)
    title = owner and title_of(
        owner.value if owner.kind == "table" else owner.value.table, setting.catalog
    )
    if not title:
        return None
    return [*filter(None, [table]), text.becomes("cond", Contains(title, Lit(text.value))), *rest]


@rules("reach flag")
def reaching_a_flag(_: Setting, reach: Item, flag: Item) -> Item:
    """够得上985"""
    return flag


@rules("until latest")
def up_to_now(_: Setting, until: Item, latest: Item) -> Item:
    return latest


@rules(f"{FIELDS} not? empty")
def is_empty(_: Setting, field: Item, negation: Item | None, empty: Item) -> Item:
    return field.becomes("cond", Not(IsNull(field.value)) if negation else IsNull(field.value))


@rules("table names|attribute")
def name_of_table(setting: Setting, table: Item, name: Item) -> Item | None:
    title = title_of(table.value, setting.catalog)
    if title and (name.kind == "names" or name.value == title):
        return table.becomes("table", table.value, asked=True)
    return None


@rules("what|each|ref|lead unit")
def classifier(_: Setting, word: Item, unit: Item) -> Item | list[Item] | None:
    if unit.value == "年":
        return [word, unit.becomes("time", "year")]
    return word if unit.value != "人" else None


@rules("ordinal howmany", "rank howmany")
def which_place(_: Setting, word: Item, howmany: Item) -> Item:
    return word.becomes("place")


@rules("rank|sort|lead? ordinal num")
def nth(_: Setting, rank: Item | None, ordinal: Item, num: Item) -> Item:
    sign = -1 if rank and rank.kind == "lead" and rank.value < 0 else 1
    return ordinal.becomes("nth", sign * int(num.value.value))


@rules("measure nth any?")
def ranked_nth(
    setting: Setting, measure: Item, nth: Item, following: Item | None
) -> list[Item] | None:
    """人数排名第二"""
    if following and following.kind in ("more", "most"):
        return None
    if is_rank(measure.value, setting.catalog) and nth.value > 0:
        return [
            measure.becomes("cond", Cmp("=", measure.value, Amount(nth.value))),
            *filter(None, [following]),
        ]
    most = nth.becomes("most", 1 if nth.value > 0 else -1, text="")
    place = [nth.becomes("nth", abs(nth.value))] * (abs(nth.value) > 1)
    return [measure, *place, most, *filter(None, [following])]


@rules("nth more")
def nth_most(_: Setting, nth: Item, more: Item) -> list[Item]:
    """第二多"""
    return [nth, more.becomes("most", more.value, text="最" + more.text)]


@rules("rank|sort place")
def ranked_where(_: Setting, rank: Item, place: Item) -> Item:
    return place


@rules("lead lead")
def from_the_bottom(_: Setting, first: Item, second: Item) -> Item:
    """倒数前三"""
    return first


@rules("rank? lead|bound num")
def first_so_many(_: Setting, rank: Item | None, lead: Item, num: Item) -> Item | None:
    if lead.kind == "bound" and lead.text != "后":
        return None
    return lead.becomes(
        "leading", lead.value if lead.kind == "lead" else -1, count=int(num.value.value)
    )


@rules("only? num value|flag* flag|table")
def exactly_so_many_things(
    _: Setting, only: Item | None, num: Item, kinds: list[Item], thing: Item
) -> list[Item] | None:
    """只有一所211的"""
    if (
        num.part != "counted"
        or "de" not in thing.after
        or thing.before
        or not (only or "has" in num.before)
    ):
        return None
    return [num.becomes("test", (("=", num.value),)), *kinds, thing]


@rules("what num")
def which_so_many(_: Setting, what: Item, num: Item) -> Item | None:
    whole = isinstance(num.value.value, int) and not num.value.scaled and num.value.value < 1000
    return replace(what, count=num.value.value) if whole else None


@rules("what value|flag|cond|during* table|attribute|time|moment")
def asked_for(_: Setting, what: Item, between: list[Item], thing: Item) -> list[Item] | None:
    if (
        "is" in thing.before
        or "has" in thing.before
        or any(b.before & {"is", "has"} for b in between)
    ):
        return None
    if thing.kind == "time":
        return [*between, thing.becomes("when", thing.value, count=what.count, part=what.part)]
    return [*between, replace(thing, asked=True, count=what.count)]


@rules("what value* flag+ any?")
def asked_for_by_flag(
    _: Setting, what: Item, values: list[Item], flags: list[Item], following: Item | None
) -> list[Item] | None:
    """有哪些985, but not 哪个985多"""
    if flags[0].before or (following and following.kind in ("more", "most", "count", "table")):
        return None
    return [
        *values,
        *flags,
        what.becomes("table", flags[0].value.table, asked=True),
        *filter(None, [following]),
    ]


@rules("break|fragment|and num table")
def those_few(setting: Setting, before: Item, num: Item, table: Item) -> list[Item] | None:
    """两省加起来"""
    if num.part or num.text not in ("两", "三", "四"):
        return None
    return [before, num.becomes("ref", "many"), num, table]


@rules("ref num value")
def pointing_by_kind(_: Setting, ref: Item, num: Item, value: Item) -> list[Item] | None:
    """这两个自治区"""
    return (
        [ref, num, value.becomes("attribute", value.value.column)]
        if len(value.value.values) > num.value.value
        else None
    )


@rules("since? when bound|first?")
def since_when(_: Setting, since: Item | None, when: Item, start: Item | None) -> list[Item] | None:
    """从哪年起"""
    if not since and not (start and start.kind == "bound"):
        return None
    return [when, when.becomes("first", -1)]


@rules("ref|lead|nth ref|num? table|attribute|time|measure?")
def pointing(
    setting: Setting, ref: Item, second: Item | None, thing: Item | None
) -> list[Item] | None:
    """这些省, 那三年, 第三个那个省, 最后那个"""
    if ref.value == "among" or (ref.kind == "lead" and ref.value > 0):
        return None
    if second and second.text.startswith("同"):  # 和它同一年
        return [ref.becomes("pointer", Pointer()), second, *filter(None, [thing])]
    count = second.value.value if second and second.kind == "num" else 0
    if count and (second.value.scaled or not isinstance(count, int) or count > 50):  # type: ignore[union-attr]
        return None
    rest: list[Item] = []
    at: Node | None = Time() if ref.value == "time" or (second and second.value == "time") else None
    if thing and (
        thing.kind == "measure"
        or ref.value == "time"
        or thing.asked
        or (ref.text.startswith(thesaurus().pronouns) and not second)
        or (thing.before and ref.kind == "ref")
        or (thing.kind == "attribute" and kind_of(thing.value, setting.catalog) == "text")
    ):
        rest = [thing]
    elif thing and thing.kind == "time":
        at = Time()
    elif thing:
        at = dimension(setting, thing)
    place = ref.value if ref.kind in ("nth", "lead") else 0
    if thing and thing.kind == "measure" and not thing.before:
        rest = [] if thing.weak and count else rest  # 这两条线 are the figures just shown
    two = 2 if "俩" in ref.text or "两" in ref.text else 0
    pointer = Pointer(at, place, count or two, many=ref.value == "many" or count > 1)
    owner = thing.value if thing and thing.kind == "table" and not rest else ""
    return [ref.becomes("pointer", pointer, part=owner), *rest]


@rules("pick")
def former_or_latter(_: Setting, pick: Item) -> Item:
    return pick.becomes("pointer", Pointer(place=pick.value))


@rules("each|by all|ref? value|flag|cond* table|attribute|time|moment grouped|count?")
def for_each(
    setting: Setting,
    each: Item,
    every: Item | None,
    between: list[Item],
    thing: Item,
    grouped: Item | None,
) -> list[Item] | None:
    if grouped and grouped.kind == "count":
        if each.kind == "by":
            return None  # 按作者数量
        return [*(for_each(setting, each, every, between, thing, None) or ()), grouped]
    key = dimension(setting, thing)
    if thing.kind == "table" and key is None:
        return [*between, replace(thing, share=min(thing.share, 0.4), part="each")]
    kind = "group" if each.kind == "each" or grouped else "keyed"
    return [*between, thing.becomes(kind, key, part=thing.value if thing.kind == "table" else "")]


@rules("eachyear")
def each_year(_: Setting, each: Item) -> Item:
    return each.becomes("group", Time("year"))


@rules("value outside")
def apart_from(_: Setting, value: Item, outside: Item) -> Item:
    """南京以外"""
    return value.becomes("cond", Not(value.value))


@rules("drop cond outside?")
def except_said_twice(_: Setting, drop: Item, cond: Item, outside: Item | None) -> Item | None:
    return cond if isinstance(cond.value, Not) and drop.text.startswith("除") else None


def flag_is(setting: Setting, flag: Col, held: bool) -> OneOf:
    spelt = setting.catalog.column(flag.table, flag.name).values
    return OneOf(flag, (spelt[held] if spelt else held,))


@rules("streak? flag also|all? not any?")
def not_even_that(
    setting: Setting,
    even: Item | None,
    flag: Item,
    also: Item | None,
    negation: Item,
    following: Item | None,
) -> list[Item] | None:
    """连211都不是"""
    if following and following.kind not in ("break", "what", "howmany", "table", "fragment"):
        return None
    denial = flag.becomes("cond", flag_is(setting, flag.value, False), after=negation.after)
    return [denial, *filter(None, [following])]


@rules("flag table")
def flagged_things(setting: Setting, flag: Item, table: Item) -> list[Item] | None:
    """985的高校 is a condition even in a yes-or-no question."""
    return (
        None
        if "is" in flag.before and "de" not in flag.after
        else [replace(flag, part="kind"), table]
    )


@rules("not|yesno value|flag")
def denied(setting: Setting, negation: Item, said: Item) -> Item | None:
    if negation.kind == "yesno" and len(negation.text) > 1:
        return None
    return said.becomes(
        "cond", flag_is(setting, said.value, False) if said.kind == "flag" else Not(said.value)
    )


@rules("table measure|attribute|moment")
def field_of_table(setting: Setting, table: Item, field: Item) -> list[Item] | None:
    """公司的员工数 is about companies but does not ask to list them."""
    column = field.value
    if table.asked or not isinstance(column, Col) or is_title(column, setting.catalog):
        return None
    if column.table not in joins_of(setting.catalog).paths(table.value):
        return None
    return [replace(table, part="owner"), field]
