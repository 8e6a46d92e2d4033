"""Numbers with their units, and the turns of phrase that must be settled before all else."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.items import Item
from assistant.language.rules.engine import Rules, Setting

rules = Rules()


@rules("cue")
def cues_wait_outside(_: Setting, cue: Item) -> list[Item]:
    return []


@rules("num more unit")
def a_little_over(_: Setting, num: Item, more: Item, unit: Item) -> list[Item] | None:
    """500多分"""
    return [num, unit] if len(more.text) == 1 and more.value == 1 else None


@rules("num annual")
def years_averaged(_: Setting, num: Item, annual: Item) -> list[Item] | None:
    """五年平均 is 五年 + 平均."""
    if not annual.text.startswith("年") or annual.before or not 2 <= num.value.value < 100:
        return None
    return [num, annual.becomes("unit", "年"), annual.becomes("agg", "avg")]


@rules("break by? percent break")
def in_brackets(
    _: Setting, opening: Item, by: Item | None, percent: Item, closing: Item
) -> Item | None:
    """增幅（按百分比）最大"""
    return percent if opening.text == "(" else None


@rules("more|change or|yesno more|change")
def up_or_down(_: Setting, first: Item, link: Item, second: Item) -> list[Item]:
    """多了还是少了, 涨没涨"""
    return [first.becomes("change", 0, part="change")]


@rules("change|rate break? not change|rate")
def this_change_not_that(_: Setting, meant: Item, *denied: Item | None) -> Item:
    """增量而非增速"""
    return meant


@rules("not change|rate break change|rate")
def not_that_change(_: Setting, negation: Item, denied: Item, pause: Item, meant: Item) -> Item:
    return meant


@rules("each|by num more? attribute")
def so_many_groups(
    _: Setting, each: Item, num: Item, big: Item | None, kind: Item
) -> list[Item] | None:
    """按七大区域"""
    return [each, kind] if big or _.catalog.curated else None


@rules("num unit")
def number_with_unit(_: Setting, num: Item, unit: Item) -> Item | list[Item] | None:
    if unit.value == "年" and "de" in num.after:  # 少于34万的年
        return [num, unit.becomes("time", "year")]
    if num.part == "counted" and not unit.value:
        return None
    return num.becomes("num", replace(num.value, unit=num.value.unit or unit.value), part="counted")


@rules("howmany unit")
def how_many_of_unit(_: Setting, howmany: Item, unit: Item) -> Item:
    return howmany.becomes(
        "howmany", howmany.value or unit.value.replace("万", ""), part=unit.value or "counted"
    )
