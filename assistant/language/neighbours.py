"""Words whose sense is settled by where they stand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.language.lexicon import Lexicon
from assistant.language.tokens import Sense, Token
from assistant.language.vocabulary import thesaurus
from assistant.query.measures import column_of, is_title

_BETWEEN_FIELDS = {"plus": "+", "加": "+", "times": "*", "扣掉": "-", "扣除": "-"}


def in_its_place(path: Sequence[Token], at: int, lexicon: Lexicon) -> Token:
    token = path[at]
    before = [t for t in path[:at] if not t.has("space", "quote")]
    after = [t for t in path[at + 1 :] if not t.has("space", "quote")]
    if sense := _settled(token, before, after, lexicon):
        return replace(token, senses=(sense,))
    if not lexicon.catalog.curated and token.has("table"):
        token = _as_a_table(token, before, after)
    if lexicon.catalog.curated or len(token.text) > 1 or not token.is_silent:
        return token
    beside = before[-1:] if token.has("bound") else after[:1]
    if any(other.has("period", "num") for other in beside):
        return token
    # 过 and 起 compare only next to a number. Elsewhere they are grammar.
    return replace(token, senses=tuple(s for s in token.senses if s.kind not in ("cmp", "bound")))


def _as_a_table(token: Token, before: Sequence[Token], after: Sequence[Token]) -> Token:
    """客户 is no aside where there are customers, and "ordered" sorts only before "by"."""
    sorts = any(t.has("by", "ref") for t in after[:2]) or any(
        t.has("direction") for t in before[-1:]
    )
    unlikely = {"personal"} | ({"sort"} if token.text.isascii() and not sorts else set())
    return replace(token, senses=tuple(s for s in token.senses if s.kind not in unlikely))


def _settled(
    token: Token, before: Sequence[Token], after: Sequence[Token], lexicon: Lexicon
) -> Sense | None:
    ends = all(other.has("pause") for other in takewhile(lambda t: not t.has("break"), after))
    previous = before[-1].text if before else ""
    if token.has("auxiliary") and not before:  # Is Fudan in Shanghai?
        return Sense("yesno")
    if token.text == "没有" and ends and len(before) > 1:  # 有985没有
        asks = any(other.has("what", "howmany") for other in before)
        return None if asks or previous[-1] in "都也还些" else Sense("yesno")
    if token.text == "over" and any(t.has("rate", "change") for t in before[-1:]):
        return Sense("than") if any(len(t.text) == 4 and t.has("num") for t in after[:1]) else None
    if token.text in ("不", "没") and after and after[0].start > token.end and len(before) > 1:
        return Sense("yesno")  # a space ends the clause
    if token.text in ("不", "没") and after and previous != after[0].text:
        if not (
            lexicon.catalog.curated
            or ends
            or after[0].has("cmp", "value", "same", "reach", "speech")
        ):
            return Sense("none")
        verbs = takewhile(lambda t: t.has("filler") or t.tag == "v", after)
        denied = after[sum(not t.is_linked for t in verbs) :][:1]
        return Sense("none") if any(t.is_linked for t in denied) else None  # 不想去北京
    if token.text in ("那个", "同") and after and after[0].has("table", "field"):
        is_a_slip = previous in ("在", "属于") and all(t.has("break", "pause") for t in after[1:])
        return Sense("what", "") if is_a_slip else Sense("ref", "one")
    if token.text == "个点" and not any(other.has("howmany", "num") for other in before[-1:]):
        return Sense("filler")
    if token.text == "年间" and any(t.has("num") and len(t.text) < 4 for t in before[-1:]):
        return Sense("unit", "年")
    if (
        token.has("instead")
        and token.text[-1] in "成到为"
        and any(t.has("howmany") for t in after[:3])
    ):
        return Sense("filler")  # 变成多少了
    if token.text == "省" and not before and after and after[0].text == "里":
        return Sense("ref", "one")
    if token.text == "还有" and before and after and after[0].has("field", "table"):
        lists = lexicon.catalog.curated or (
            before[-1].has("break", "field") and not before[-1].has("table")
        )
        return None if lists else Sense("has")
    if token.text == "那" and after[1:] and _is_a_kind_of_place(after[0], lexicon):
        asks_for_it = after[1].has("fragment", "is", "what", "break", "respectively")
        return None if asks_for_it else Sense("ref", "one")  # 那城市有几所
    if token.text == "分" and not before and after and after[0].has("table", "field"):
        return Sense("by")  # 分课程看
    if token.text in ("顶", "抵") and any(other.has("times") for other in after):
        return Sense("is")  # 甲顶乙几倍
    if token.text == "from" and after and after[0].has("value"):
        return Sense("filler")
    if (
        token.text in _BETWEEN_FIELDS
        and before
        and after
        and before[-1].has("field")
        and after[0].has("field")
    ):
        return Sense("operator", _BETWEEN_FIELDS[token.text])
    asks_how_many = any(other.has("howmany") for other in before[-2:])
    if token.text == "times" and asks_how_many and not lexicon.catalog.curated:
        compares = any(t.has("than", "more", "cmp") or t.text == "as" for t in after)
        return None if compares else Sense("unit", "")
    if token.text == "量" and any(other.has("table") for other in before[-1:]):
        return Sense("count")  # 运单量
    if token.text == "first" and after and after[0].has("num") and previous == "the":
        return Sense("lead", 1)
    listed = any(other.has("and") for other in after[:1])
    if token.text == "数" and listed and any(other.has("table") for other in before[-1:]):
        return Sense("count")  # 门店数和座位数
    if token.text == "number" and any(other.has("field") for other in before[-1:]):
        return Sense("filler")  # a phone number
    if token.text == "不同" and asks_how_many:
        return Sense("filler")
    if token.text == "分" and ends and before[1:] and before[-2].has("by"):
        return Sense("grouped")  # 按班级分
    if token.text == "there" and ends and not any(other.has("auxiliary") for other in before[-2:]):
        return Sense("ref", "one")
    if token.text in ("全省", "全区", "省内", "这边", "这儿", "本地") and not any(
        _is_a_name(other, lexicon) for other in (*before, *after)
    ):
        return Sense("ref", "one")
    if token.text == "同样" and after[1:] and after[0].has("de") and after[1].is_silent:
        return Sense("fragment")  # 同样的问题
    if token.text == "历史" and after and after[0].has("most", "agg", "rank", "ordinal"):
        return None if any(other.has("and", "or") for other in before[-1:]) else Sense("years")
    if token.text in thesaurus().persons and lexicon.catalog.curated:
        counted = any(t.has("howmany") for t in [t for t in before if not t.has("unit")][-1:])
        compared = any(other.has("more", "most") for other in after[:1])
        counted = counted or (previous == "的" and [t.text for t in after[:2]] == ["有", "多少"])
        return Sense("unit", "人") if counted or compared else None
    return None


def _is_a_name(token: Token, lexicon: Lexicon) -> bool:
    return any(
        s.kind == "value" and is_title(s.value.column, lexicon.catalog) for s in token.senses
    )


def _is_a_kind_of_place(token: Token, lexicon: Lexicon) -> bool:
    columns = [column_of(s.value, lexicon.catalog) for s in token.senses if s.kind == "field"]
    return any(column and column.part_of for column in columns)
