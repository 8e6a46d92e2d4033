"""Phrases to a Reading: what is asked, of which rows, grouped and ordered how."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from assistant.language.items import Item, unit_of
from assistant.language.reading import Earlier, Pointer, Reading
from assistant.language.rules.conditions import DELTA, as_condition, descending, on_column
from assistant.language.rules.engine import Setting
from assistant.language.rules.figures import CHANGE_KINDS, count_of
from assistant.language.rules.references import dimension, flag_is
from assistant.query import tree as t
from assistant.query.intent import (
    Always,
    Amount,
    At,
    Change,
    During,
    Figure,
    Intent,
    OneOf,
    Overall,
    Place,
    Streak,
    Time,
    Top,
    is_period,
)
from assistant.query.joins import joins_of
from assistant.query.lower import group_aggregates, own_tables
from assistant.query.measures import is_title, kind_of, measures_in, title_of

# Words that may be left over, because they only steer how the message meets its context.
_CUES = frozenset(
    "fragment also only instead else all latest years yesno what who howmany total respectively "
    "each by grouped compare names details and or break ref to since inclusive rank sort than same".split()
)
_CONDITIONS = ("cond", "value", "during", "flag")


@dataclass
class Draft:
    """A Reading under construction. Each step takes the items that it understands."""

    setting: Setting
    items: list[Item]
    asked: list[t.Node] = field(default_factory=list)
    filters: list[t.Node] = field(default_factory=list)
    intent: Intent = field(default_factory=Intent)
    reading: Reading = field(default_factory=Reading)
    doubt: float = 0.0

    def all(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.kind in kinds]

    def take(self, *kinds: str) -> list[Item]:
        taken = self.all(*kinds)
        self.items = [item for item in self.items if item.kind not in kinds]
        return taken

    def remove(self, *items: Item) -> None:
        self.items = [item for item in self.items if not any(item is gone for gone in items)]

    def position(self, item: Item) -> int:
        return next(at for at, each in enumerate(self.items) if each is item)

    def around(self, item: Item) -> tuple[list[Item], list[Item]]:
        """The items of the same clause before it, nearest first, and after it."""
        at = self.position(item)
        before = [each for each in self.items[:at] if each.clause == item.clause and each.kind != "break"]
        after = [each for each in self.items[at + 1 :] if each.clause == item.clause and each.kind != "break"]
        return before[::-1], after

    def swap(self, item: Item, *new: Item) -> None:
        at = self.position(item)
        self.items[at : at + 1] = new

    @property
    def seeks_rows(self) -> bool:
        """Whether it asks which things, as opposed to how much."""
        things = self.all("table", "attribute", "time")
        return bool(self.all("what", "who", "when", "names")) or any(i.asked for i in things)


def assemble(items: list[Item], setting: Setting, unit: str) -> Reading:
    draft = Draft(setting, items, reading=Reading(unit=unit))
    cues = {item.kind for item in items if item.kind in _CUES}
    cues |= {"among" for item in items if item.kind == "ref"}
    for step in _STEPS:
        step(draft)
    unused = [item.text for item in draft.items if item.kind not in _CUES]
    intent = replace(draft.intent, asked=t.unique(draft.asked), filters=t.unique(draft.filters))
    return replace(
        draft.reading,
        intent=_name_the_figure(intent, draft),
        cues=frozenset(cues) | draft.reading.cues,
        unused=tuple(unused),
        doubt=draft.doubt,
    )


def _cue(draft: Draft, name: str) -> None:
    draft.reading = replace(draft.reading, cues=draft.reading.cues | {name})


def _asides(draft: Draft) -> None:
    this_year = draft.setting.today.year
    soft = []
    for item in [item for item in draft.items if item.soft]:
        to_come = isinstance(item.value, During) and (item.value.years[0] or 0) >= this_year
        if item.kind in ("value", "during") and not to_come:
            soft.append(item.value)
        if item.kind != "num" or not draft.all("versus", "cond"):
            draft.remove(item)
    draft.reading = replace(draft.reading, soft=tuple(soft))


def _drops(draft: Draft) -> None:
    """去掉985, 专科不用列, 除了它, 我不想知道价格了"""
    kinds = (*_CONDITIONS, "measure", "attribute", "moment", "pointer", "sort", "extreme", "group", "table")
    dropped: list[t.Node] = []
    pointers = list(draft.reading.pointers)
    for drop in draft.all("drop"):
        before, after = draft.around(drop)
        scope = []
        for item in after:
            if item.asked or item.kind in ("outside", "else", "what", "howmany", "only", "instead", "drop"):
                break
            scope.append(item)
        scope = [i for i in scope if i.kind in kinds] or [i for i in before if i.kind in kinds]
        if any(i.kind in _CONDITIONS for i in scope) and not drop.text.startswith("不想"):
            first = next(at for at, i in enumerate(scope) if i.kind in _CONDITIONS)
            alike = [i for i in scope[first:] if i.kind in _CONDITIONS]
            scope = alike if after == [] or not draft.setting.catalog.curated else alike[:1]
        for item in [i for i in scope if any(i is each for each in draft.items)]:
            if item.kind == "pointer":
                if len(scope) == 1:
                    pointers.append(replace(item.value, excluded=True))
            elif item.kind == "sort":
                dropped.append(t.Sort(Figure()))
            elif item.kind != "table":
                dropped.append(as_condition(draft.setting, item))
            draft.remove(item)
        draft.remove(drop)
    draft.take("outside")
    draft.reading = replace(draft.reading, dropped=tuple(dropped), pointers=tuple(pointers))


def _corrections(draft: Draft) -> None:
    """不是考生人数，是录取人数"""
    for negation in draft.all("not"):
        _, after = draft.around(negation)
        if after and after[0].kind in ("measure", "attribute") and len(draft.all("measure", "attribute")) > 1:
            draft.remove(negation, after[0])
        elif not after:
            draft.remove(negation)


def _changes(draft: Draft) -> None:
    """The words of a change may be spread over the whole message; together they make one."""
    deltas, bases = draft.all("delta"), draft.all("versus")
    for more in draft.all("more"):
        if draft.seeks_rows and not bases and not draft.all("or"):
            draft.swap(more, more.becomes("extreme", t.Sort(Figure(), more.value > 0), part="choice"))
        elif bases and not deltas and len(draft.all("more")) == 1:
            deltas = [more.becomes("delta", "difference", sign=more.value)]
            draft.swap(more, deltas[0])
        elif draft.all("or") and len(draft.all("more")) == 1:
            draft.swap(more, more.becomes("extreme", t.Sort(Figure(), more.value > 0), part="choice"))
        else:
            draft.remove(more)
    if not deltas and not bases:
        return
    parts = {delta.part for delta in deltas}
    kind = max((d.value for d in deltas if d.value), key=CHANGE_KINDS.index, default="")
    signs = {delta.sign for delta in deltas} - {0}
    moved = bool(signs) or bool(parts & {"change", "gap", "yearly"}) or any(b.part == "than" for b in bases)
    if kind == "share" and moved and not any(b.part == "of" for b in bases):
        kind = "growth"
    if "percent" in parts and kind in ("", "difference", "gap"):
        kind = "growth" if moved else "share"
    if kind == "annual" and not parts & {"percent", "rate", "compound"}:
        kind = "difference" if draft.reading.unit else kind
    if "points" in parts or not kind:
        kind = "growth" if parts == {"yearly"} and not draft.reading.unit else "difference"
    measures = [m for m in draft.all("measure") if m.value != Figure()]
    rates = [m for m in measures if unit_of(m.value, draft.setting.catalog) == "%"]
    if not bases and not moved and kind in ("share", "difference") and (rates or "percent" in parts and not draft.all("value")) and not _said_as_base(draft, deltas):
        draft.remove(*deltas)  # 录取率是百分之几 only says which unit
        _cue(draft, "howmany" if rates else "percent")
        return
    base: t.Node | None = bases[0].value if bases else None
    if base is None and kind in ("ratio", "share"):
        base = _said_as_base(draft, deltas, take=True)
    if base is None and "yearly" in parts:
        base = At(Figure(), years_back=1)
    if kind == "share":
        base = _whole(draft, base, bases[0] if bases else deltas[0])
    value = _changing(draft, (bases or deltas)[0])
    if isinstance(base, At) and not (base.conditions or base.years_back or base.lifted):
        base = base.expr
    if isinstance(base, At) and value != Figure() and not isinstance(value, Amount):
        base = t.substitute(base, Figure(), value)
    change = Change(kind, value, base)  # type: ignore[arg-type]
    sign = signs.pop() if len(signs) == 1 else 0
    over_time = base is None or (isinstance(base, At) and (base.years_back or all(is_period(c) or c == Earlier() for c in base.conditions)))
    quantity = any(delta.asked for delta in deltas) or not sign
    draft.remove(*deltas, *bases)
    draft.take("or")
    draft.items = [_with_change(item, change) for item in draft.items]
    if all(delta.weak for delta in deltas if delta.part != "percent") and deltas and not all(d.part == "percent" for d in deltas):
        return
    if draft.all("streak"):
        draft.take("streak", "extreme", "howmany", "num", "time")
        draft.asked.append(Streak(t.Cmp(">" if sign >= 0 else "<", replace(change, base=At(value, years_back=1)), t.Const(0))))
    elif sign and not quantity and (draft.seeks_rows or draft.all("yesno", "table", "time", "howmany")):
        moved_so = t.Cmp(">" if sign > 0 else "<", change, t.Const(0))
        yearly = [g for g in draft.all("group") if isinstance(g.value, Time)]
        if yearly:
            draft.remove(*yearly)
            every = t.Cmp(moved_so.op, replace(change, base=At(value, years_back=1)), t.Const(0))
            draft.filters.append(Always(every))
        else:
            draft.items.append(Item("cond", moved_so, clause=deltas[0].clause, part="compared"))
    elif sign < 0 and kind == "difference" and not over_time and base is not None:
        draft.items.append(Item("measure", Change("shortfall", value, base), clause=deltas[0].clause))
    else:
        draft.items.append(Item("measure", change, clause=(deltas or bases)[0].clause))
        draft.take("yesno")
    _cue(draft, "change")


def _with_change(item: Item, change: Change) -> Item:
    is_node = isinstance(item.value, t.Node)
    return replace(item, value=t.substitute(item.value, DELTA, change)) if is_node else item


def _changing(draft: Draft, word: Item) -> t.Node:
    """What changes: the number or measure said before the comparison, else any that was said."""
    at = draft.position(word)
    earlier = [item for item in draft.items[:at] if item.kind in ("measure", "num") and item.value != Figure()]
    later = [item for item in draft.items[at:] if item.kind == "measure" and item.value != Figure()]
    numbers = [i for i in earlier if i.kind == "num" and i.value.value > 12]
    found = numbers[-1:] or [i for i in earlier if i.kind == "measure"][-1:] or later[:1]
    draft.remove(*found, *(m for m in draft.all("measure") if m.value == Figure() or (found and m.value == found[0].value)))
    aggs = draft.all("agg")
    value = found[0].value if found else Figure()
    if aggs and not isinstance(value, Amount):
        draft.remove(aggs[0])
        return value if aggs[0].value == "sum" else t.Agg(aggs[0].value, value)
    return value  # type: ignore[no-any-return]


def _said_as_base(draft: Draft, deltas: list[Item], take: bool = False) -> t.Node | None:
    """In 是1998年的几倍 the base follows 是."""
    before, _ = draft.around(deltas[0])
    kinds = ("value", "during", "pointer", "shift", "measure", "agg", "everything", "flag")
    said: list[Item] = []
    for item in before:
        if item.kind not in kinds:
            return None
        said.insert(0, item)
        if "is" in item.before:
            from assistant.language.rules.conditions import _base

            figure = said[-1] if said[-1].kind in ("measure", "agg") else None
            base = _base(draft.setting, said, figure)
            if take:
                draft.remove(*said)
            return base.expr if isinstance(base, Overall) and not base.conditions else base
    return None


def _whole(draft: Draft, base: t.Node | None, word: Item) -> t.Node:
    """What a share is of: the same figure without the condition that picks out the part."""
    before, _ = draft.around(word)
    parts = [as_condition(draft.setting, i) for i in before if i.kind in ("value", "flag", "cond")]
    whole = base if isinstance(base, At) else At(base or Figure())
    conditions = tuple(c for c in whole.conditions if c != Earlier())
    catalog = draft.setting.catalog
    own = next((i.value for i in before if i.kind == "measure" and i.value != Figure()), None)
    if whole.expr not in (Figure(), own) and not any(kind_of(c, catalog) == "facet" for c in t.find(t.Col, *parts)) and not isinstance(whole.expr, t.Agg):
        return replace(whole, conditions=conditions)
    placed = whole.lifted or any(isinstance(c, OneOf) and kind_of(c.column, catalog) != "flag" for c in conditions)
    columns = [t.find(t.Col, part)[0] for part in parts if t.find(t.Col, part)]
    lifted = [c for c in columns if kind_of(c, catalog) != "flag"] if placed else columns[:1]
    if not lifted and not placed:
        conditions = (*conditions, Earlier())
    return replace(whole, conditions=conditions, lifted=t.unique([*whole.lifted, *lifted]))


def _times(draft: Draft) -> None:
    moments = draft.all("moment")
    for period in draft.all("during"):
        before, after = draft.around(period)
        own = [m for m in (*before, *after) if m.kind == "moment" and not m.asked]
        if before and before[0].kind in ("to", "until") and not any(i.kind == "during" for i in before):
            draft.reading = replace(draft.reading, until=period.value)
            draft.remove(period, before[0])
        elif own and not draft.all("when"):
            draft.swap(period, period.becomes("cond", on_column(period.value, own[0].value)))
            draft.remove(own[0], *draft.all("first"))
    for when in draft.all("when"):
        before, after = draft.around(when)
        named = [m for m in (*after, *before, *moments) if m.kind == "moment" and any(m is i for i in draft.items)]
        if named:
            draft.swap(named[0], replace(named[0], asked=True))
            draft.remove(when, *(f for f in draft.all("first") if f.text[0] != "最"))
        else:
            draft.swap(when, when.becomes("time", when.value, asked=True))
    for first in draft.all("first"):
        moment = next(iter(draft.all("moment")), None)
        key = moment.value if moment else Time()
        if draft.all("extreme") or not (moment or draft.all("time", "table", "what", "who", "fragment", "cond")):
            draft.remove(first)
        else:
            draft.swap(first, first.becomes("extreme", t.Sort(key, first.value > 0)))
            if moment and not moment.asked:
                draft.remove(moment)
    if shifts := draft.take("shift"):
        draft.reading = replace(draft.reading, shift=shifts[0].value)
    recent = draft.take("recent")
    draft.intent = replace(draft.intent, all_years=bool(draft.all("years")), recent=recent[0].value if recent else 0)


def _measure_for(draft: Draft, word: Item, kinds: tuple[str, ...] = ("measure",)) -> Item | None:
    before, after = draft.around(word)
    named = [i for i in (*after, *before) if i.kind in kinds]
    return next((i for i in named if i.value != Figure()), next(iter(named), None))


def _aggregates(draft: Draft) -> None:
    """An aggregate word that stands apart from its measure, and 多少 with nothing to measure."""
    for agg in draft.all("agg"):
        measure = _measure_for(draft, agg)
        if measure is None and agg.value == "sum" and draft.all("howmany") and draft.all("table", "flag"):
            draft.remove(agg)
        elif measure is None:
            things = draft.all("table", "flag")[-1:] if draft.all("howmany") and draft.all("per", "group") else []
            value = count_of(things[0]) if things else Figure()
            draft.swap(agg, agg.becomes("measure", t.Agg(agg.value, value)))
            draft.remove(*(thing for thing in things if thing.kind == "table"))
        else:
            if not isinstance(measure.value, t.Agg) or agg.value != "sum":
                draft.swap(measure, measure.becomes("measure", t.Agg(agg.value, measure.value), weak=False))
            draft.remove(agg)
    for howmany in draft.all("howmany"):
        _how_many(draft, howmany)
    for total in draft.all("total") if not draft.setting.catalog.curated else ():
        measure = _measure_for(draft, total)
        if measure and isinstance(measure.value, t.Col):
            draft.swap(measure, measure.becomes("measure", t.Agg("sum", measure.value)))


def _how_many(draft: Draft, howmany: Item) -> None:
    catalog, unit = draft.setting.catalog, howmany.value
    before, after = draft.around(howmany)
    things = [i for i in after if i.kind in ("table", "attribute", "time") and not i.asked][:1]
    following = after[: after.index(things[0])] if things else after
    if any(i.kind == "measure" and i.value != Figure() and not i.before for i in following[:1]):
        return
    if things and things[0].before & {"is", "de"} and things[0].kind == "attribute":
        things = []
    if things and things[0].kind == "table":  # in 多少个在榜的省的城市 the last is counted
        run = after[after.index(things[0]) :]
        things = [next((b for a, b in zip(run, run[1:]) if a is things[0] and b.kind == "table" and not b.before - {"de"}), things[0])]
    if unit == "年" and catalog.curated:
        draft.remove(*draft.all("time"))
        draft.swap(howmany, howmany.becomes("measure", t.Agg("count", Time())))
        return
    measured = any(i.kind in ("measure", "moment") and (i.value != Figure() or i.part == "unit") for i in (*before, *after))
    if not things and (measured or draft.all("extreme", "place") or draft.asked):
        return
    counted = ("table", "time", "attribute") if howmany.part else ("table",)
    things = things or [i for i in before if i.kind in counted and not i.asked and i.part != "owner"][:1]
    things = things or [i for i in (*after, *before) if i.kind == "flag"][:1]
    if things and unit and catalog.curated and things[0].kind in ("table", "flag"):
        table = things[0].value if things[0].kind == "table" else things[0].value.table
        things = things if catalog.tables[table].counted_in == unit else []
    if things:
        thing = things[0]
        count = t.Agg("count", Time("year")) if thing.kind == "time" else count_of(thing)
        draft.swap(howmany, howmany.becomes("measure", count))
        draft.remove(*(i for i in things if i.kind != "flag"), *(m for m in draft.all("measure") if m.part == "count"))
    elif not any(i.kind == "attribute" for i in before[:1]) and not any(m.value != Figure() for m in draft.all("measure")):
        draft.swap(howmany, howmany.becomes("measure", Figure(), part="howmany"))
        if howmany.part == "counted":
            _cue(draft, "counting")


def _order(draft: Draft) -> None:
    words = draft.all("direction", "sort") + [r for r in draft.all("rank") if draft.all("by", "group")]
    bys = draft.all("by")
    if not words or (not draft.all("direction") and draft.all("extreme", "place", "pointer") and not bys):
        for by in bys:
            if by.value:
                draft.swap(by, by.becomes("group", by.value))
        return
    word = words[0]
    before, after = draft.around(word)
    nearby = [i for i in (*before, *after) if i.kind in ("measure", "moment", "by") and i.value]
    marked = next((by for by in bys if by.clause == word.clause), None)
    if marked and not marked.value:
        following = draft.around(marked)[1]
        nearby = [i for i in following if i.kind in ("measure", "moment", "attribute")] or nearby
    key = next(iter(nearby), None)
    column = key.value if key else Figure()
    directions = draft.take("direction")
    if directions:
        down = descending(draft.setting, column, directions[0])
    else:
        down = kind_of(column, draft.setting.catalog) in ("measure", "") and descending(draft.setting, column, Item("", 1))
    others = [i for i in draft.all("measure", "attribute", "table", "moment", "group") if i is not key]
    if key and (key.kind == "by" or key.value == Figure() or marked or not draft.setting.catalog.curated and others):
        draft.remove(key)
    draft.intent = replace(draft.intent, order=t.Sort(column, down))
    for by in draft.all("by"):
        if by.value:
            draft.swap(by, by.becomes("group", by.value))


def _extremes(draft: Draft) -> None:
    catalog = draft.setting.catalog
    extremes = draft.all("extreme")
    counts = [i.count for i in draft.items if i.count and i.kind != "during"]
    nums = [i for i in draft.all("num") if i.part == "counted" and isinstance(i.value.value, int) and not i.value.scaled]
    for extreme in extremes:
        key = extreme.value.key
        if key == Figure() and draft.intent.order:
            order = draft.intent.order
            flipped = extreme.count and not extreme.value.descending and "最" not in extreme.text
            by = order if extreme.text[0] != "最" and not flipped else t.Sort(order.key, extreme.value.descending)
            extreme = replace(extreme, value=by)
        elif key == Figure() and (measure := _measure_for(draft, extreme)) and measure.value != Figure():
            extreme = replace(extreme, value=t.Sort(measure.value, descending(draft.setting, measure.value, Item("", 1 if extreme.value.descending else -1, extreme.text))))
        original = next(e for e in draft.all("extreme"))
        before, after = draft.around(original)
        describes = "de" in extreme.after and any(i.kind in ("table", "attribute", "measure", "moment", "what", "who") for i in after)
        wants_value = extreme.part == "figure" or any(i.kind == "howmany" or i.part == "howmany" for i in after)
        rows_asked = any(i.asked or i.kind in ("what", "who") for i in (*before, *after))
        several = len(extremes) > 1 or bool(group_aggregates(*(m.value for m in draft.all("measure"))))
        as_figure = wants_value and not describes and not rows_asked and not extreme.count and not group_aggregates(extreme.value.key)
        if as_figure and (several or not catalog.curated):
            figure = t.Agg("max" if extreme.value.descending else "min", extreme.value.key)
            draft.remove(*(m for m in after if m.kind == "measure" and m.value in (Figure(), extreme.value.key)))
            draft.swap(original, extreme.becomes("measure", figure, part=""))
            continue
        count = extreme.count or next(iter(counts), 0) or (nums[0].value.value if nums else 1)
        places = [p for p in draft.all("pointer") if p.value.place > 1 or p.value.place < -1]
        top = Top(extreme.value, abs(places[0].value.place), nth=True) if places else Top(extreme.value, count)
        draft.remove(original, *places[:1], *nums[:1])
        for place in places[:1]:
            if place.value.at:
                draft.items.append(place.becomes("attribute", place.value.at, asked=True))
        if draft.intent.top and draft.intent.top.by.key != top.by.key:
            draft.filters.append(draft.intent.top)
        elif draft.intent.top and draft.intent.top.by != top.by:  # 最高和最低
            draft.filters.append(t.Or((draft.intent.top, top)))
            draft.intent = replace(draft.intent, top=None, kept=(top.by.key,))
            continue
        draft.intent = replace(draft.intent, top=top)
        if extreme.part == "choice":
            _cue(draft, "choice")
    if draft.take("place"):
        measure = next(iter(draft.all("measure")), None)
        draft.remove(*draft.all("measure"), *[g for g in draft.all("group") if draft.all("value", "pointer", "ref") or not measure])
        draft.asked.append(Place(t.Sort(measure.value if measure else Figure(), True)))
        draft.take("everything", "table")


def _verdicts(draft: Draft) -> None:
    """In a yes-or-no question about a named thing, the condition is what is asked."""
    catalog = draft.setting.catalog
    named = draft.all("pointer") or [v for v in draft.all("value") if is_title(v.value.column, catalog)]
    if draft.seeks_rows and not draft.all("yesno"):
        return
    flags = [f for f in draft.all("flag") if not (f.part == "kind" and (draft.seeks_rows or draft.all("measure")))]
    choosing = any(i.text == "还是" for i in draft.all("or"))
    own = [v for v in named if v.kind == "pointer" or (flags and v.value.column.table == flags[0].value.table)]
    if flags and not draft.seeks_rows and not draft.all("measure") and (
        (draft.all("yesno") and (own or not named)) or choosing or any(v.kind == "value" for v in own)
    ):
        draft.asked += [flag.value for flag in flags]
        draft.remove(*flags, *draft.all("table"))
        return
    if not (draft.all("yesno") or choosing) or draft.seeks_rows:
        return
    tests = [c for c in draft.all("cond") if t.find(t.Cmp, c.value) and not group_aggregates(c.value)]
    if tests and (named or catalog.curated):
        test = tests[-1]
        numbers = [n for n in draft.all("num") if n.value.value > 12]
        claim = test.value
        if numbers and isinstance(claim, t.Cmp):
            claim = t.Cmp(claim.op, numbers[0].value, claim.right)
            draft.remove(numbers[0])
        draft.asked.append(claim)
        draft.remove(test, *(m for m in draft.all("measure") if m.value == Figure()))
    elif described := [v for v in draft.all("value") if "is" in v.before or named and v is not named[0] and catalog.curated and not draft.all("measure")]:
        if (named or catalog.curated) and not draft.all("measure") and not catalog.tables[described[-1].value.column.table].series:
            draft.asked += [described[-1].value.column] + ([] if choosing else [described[-1].value])
            draft.remove(*described[-1:], *draft.all("table"))


def _rows(draft: Draft) -> None:
    for item in draft.take(*_CONDITIONS):
        condition = as_condition(draft.setting, item)
        draft.filters += condition.parts if isinstance(condition, t.And) else [condition]
    groups = draft.take("group", "per")
    pointers = [p.value for p in draft.all("pointer") if p.part != "pick" or len(draft.all("pointer")) == 1]
    subjects = [item.part for item in (*groups, *draft.take("pointer")) if item.part in draft.setting.catalog.tables]
    draft.reading = replace(
        draft.reading,
        pointers=(*draft.reading.pointers, *pointers),
        lifted=tuple(item.value for item in draft.take("everything")),
    )
    draft.intent = replace(
        draft.intent,
        groups=t.unique(group.value for group in groups),
        via=tuple(item.value for item in draft.take("via")),
        subject=subjects[-1] if subjects else "",
    )
    if any(group.kind == "per" for group in groups):
        _cue(draft, "per")


def _outputs(draft: Draft) -> None:
    catalog = draft.setting.catalog
    joins = joins_of(catalog)
    tables = draft.all("table")
    fields = draft.all("measure", "attribute", "moment", "time")
    named = [item for item in fields if item.value != Figure()]
    wanted = draft.all("what", "who", "names")
    used = own_tables(catalog, *(i.value for i in named if i.kind != "time"), *draft.filters, *draft.intent.groups)
    listed = [table for table in tables if table.asked]
    free = [table for table in tables if table.part != "owner"] or tables
    if free and not listed:
        measured = bool(group_aggregates(*(i.value for i in named if i.kind == "measure")))
        if not (named or draft.asked) or (wanted and not any(i.asked for i in named)) or (draft.all("and") and free[-1].part != "owner" and not measured):
            described = [table for table in free if "de" in table.before]
            listed = (described or free)[-1:]
    asked: list[t.Node] = []
    for item in draft.items:
        if item.kind == "table" and any(item is table for table in listed):
            asked += _columns_of(item.value, draft, everything=bool(draft.all("details")))
        elif item.kind == "time":
            asked.append(Time(item.value))
        elif any(item is each for each in named):
            asked.append(item.value)
    if not named and any(i.part == "howmany" or not (listed or draft.asked or draft.intent.top or wanted or draft.filters and t.find(Figure, *draft.filters)) for i in fields):
        asked.append(Figure())
    elif any(i.part == "howmany" for i in fields) and not any(i.kind == "measure" for i in named):
        asked.append(Figure())
    draft.asked = [*asked, *draft.asked]
    subject = (listed or tables[:1] or [None])[-1]
    if subject:
        draft.intent = replace(draft.intent, subject=subject.value)
    root = draft.intent.subject or next(iter(used), "")
    for table in tables:  # 有码头的城市
        if table.value not in (*used, root) and not any(table is each for each in listed) and not catalog.curated:
            if table.value in joins.paths(root) and not joins.determines(root, table.value):
                draft.filters.append(t.Related(table.value))
    draft.doubt += sum(item.share < 0.5 for item in (*named, *listed))
    draft.doubt += sum(2 for item in named if item.kind == "measure" and (item.weak or item.share < 1) and item.before & {"has"} and False)
    draft.remove(*tables, *fields)
    for num in draft.all("num"):  # 一所, 三年, 这两个: counts that only echo
        if num.value.value == 1 or (num.part == "counted" and num.value.value <= 31 and not num.value.unit) or num.soft:
            draft.remove(num)
            if num.value.value > 1 and not num.soft:
                at = Time() if Time("year") in draft.asked else None
                pointer = Pointer(at, count=num.value.value, many=True)
                if not draft.intent.top and not any(is_period(f) or isinstance(f, OneOf) and len(f.values) > 1 for f in draft.filters):
                    draft.reading = replace(draft.reading, pointers=(*draft.reading.pointers, pointer))
                if at and not any(i.asked for i in fields) and not draft.intent.top:
                    draft.asked.remove(Time("year"))


def _columns_of(table: str, draft: Draft, everything: bool) -> list[t.Node]:
    """A table is listed by its name column, or by all that describes it."""
    catalog = draft.setting.catalog
    title = title_of(table, catalog)
    if title and not everything:
        return [title]
    columns = catalog.tables[table].columns
    shown: list[t.Node] = [
        t.Col(table, name)
        for name, column in columns.items()
        if not column.hidden and not column.formula and column.kind != "facet" and (everything or column.kind != "key")
    ]
    parents = [p for c, p in joins_of(catalog).parents.items() if c.table == table and not everything]
    return [*filter(None, (title_of(p.table, catalog) for p in parents)), *shown][: None if everything else 5]


def _name_the_figure(intent: Intent, draft: Draft) -> Intent:
    """Where the message itself names a measure, that is the figure that its other parts mean."""
    catalog = draft.setting.catalog
    parts = [*intent.asked, *([intent.top.by.key] if intent.top else []), *intent.filters]
    named = [
        node.value if isinstance(node, Change) and not t.find(Figure, node.value) else node
        for part in parts
        for node in ([part.left, part.right] if isinstance(part, t.Cmp) else [part])
        if kind_of(node, catalog) == "measure" and not isinstance(node, At | Overall | Place) and not t.find(Figure, node.value if isinstance(node, Change) else node)
    ]
    named = [n for n in named if not isinstance(n, Amount)] or measures_in(catalog, *parts)
    if not named:
        return intent
    plain = named[0].arg if isinstance(named[0], t.Agg) and named[0].function != "count" else named[0]

    def name(node: t.Node) -> t.Node | None:
        if isinstance(node, t.Agg) and node.arg == Figure():
            return t.Agg(node.function, plain)
        return named[0] if node == Figure() else None

    named_intent = t.transform(intent, name)
    return replace(named_intent, asked=t.unique(named_intent.asked))


_STEPS = (_asides, _drops, _corrections, _changes, _times, _aggregates, _order, _extremes, _verdicts, _rows, _outputs)
