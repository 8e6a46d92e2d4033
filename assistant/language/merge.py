"""A Reading and its context to a standalone Intent: a new question, or an edit of the last."""

from __future__ import annotations

from dataclasses import dataclass, replace

from assistant.catalog.model import Catalog
from assistant.language.context import Context
from assistant.language.items import unit_of
from assistant.language.reading import Earlier, Pointer, Reading
from assistant.query import tree as t
from assistant.query.errors import NothingAsked, Unplannable, WrongUnit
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
    Time,
    Top,
    in_these_years,
    in_years,
    is_period,
    periods,
    single_year,
    with_period,
    year_bounds,
)
from assistant.query.joins import joins_of
from assistant.query.lower import group_aggregates, own_tables
from assistant.query.measures import column_of, is_title, kind_of, measures_in, title_of
from assistant.query.plan import scope_of
from assistant.query.settle import settle

_EDITING = frozenset({"fragment", "also", "only", "instead", "among"})


class NoAntecedent(Unplannable):
    """The message points back at something that the conversation has not given."""


def dimension_of(condition: t.Node) -> t.Node | None:
    """The one column, measure or Time that a condition is about."""
    match condition:
        case t.Not(part):
            return dimension_of(part)
        case t.Or(parts):
            found = {dimension_of(part) for part in parts}
            return found.pop() if len(found) == 1 else None
        case OneOf(column) | During(column) | t.IsNull(column) | t.Cmp(_, column):
            return column
    return None


def _bare(node: t.Node) -> t.Node:
    return Time() if isinstance(node, Time) else node


def _holding(dimension: t.Node, values: tuple[t.Value, ...]) -> t.Node:
    if isinstance(dimension, t.Col):
        return OneOf(dimension, values)
    years = sorted(int(str(value)[:4]) for value in values)
    unbroken = years[-1] - years[0] < len(years)
    return in_years(years[0], years[-1]) if unbroken else in_these_years(years)


def _keys(intent: Intent) -> list[t.Node]:
    return [sort.key for sort in (intent.top and intent.top.by, intent.order) if sort]


@dataclass
class Merge:
    reading: Reading
    context: Context
    catalog: Catalog

    def __post_init__(self) -> None:
        self.new = self.reading.intent
        self.old = self.context.intent or Intent()
        self.cues = self.reading.cues
        self.joins = joins_of(self.catalog)

    # What kind of message it is

    def is_measure(self, node: t.Node) -> bool:
        return node == Figure() or kind_of(node, self.catalog) == "measure"

    def is_series(self, *nodes: t.Node) -> bool:
        tables = {column.table for column in t.find(t.Col, *nodes)}
        return any(self.catalog.tables[table].series for table in tables)

    def implied_measure(self) -> t.Node | None:
        """一本 is enough to name the score, and 几所 or 多少人 a measure in that unit."""
        said = t.find(OneOf, self.new, *self.reading.soft)
        facets = [c for c in said if kind_of(c.column, self.catalog) == "facet"]
        for condition in said:
            table = self.catalog.tables[condition.column.table]
            own = [n for n, c in table.columns.items() if c.kind == "measure" and not c.hidden]
            if table.series and own and condition not in facets:
                return t.Col(condition.column.table, own[0])
        current, unit = self.figure(plain=True), self.reading.unit
        if facets and not self._has_variants(current):
            return next(t.Col(a, b) for a, b, c in self.catalog.visible_columns() if c.variants and (not unit or unit_of(t.Col(a, b), self.catalog) == unit) and not c.formula)
        if self.reading.fallback and (unit == unit_of(self.reading.fallback, self.catalog) or not current):
            return self.reading.fallback
        if unit and (not current or unit_of(current, self.catalog) not in (unit, "")):
            tables = own_tables(self.catalog, self.new, self.old)
            fitting = [t.Col(a, b) for a, b, _ in self.catalog.visible_columns() if unit_of(t.Col(a, b), self.catalog) == unit]
            near = [c for c in fitting if c.table in tables and not self.catalog.curated]
            return next(iter(near or (fitting if self.catalog.curated else ())), None)
        return None

    def _has_variants(self, measure: t.Node | None) -> bool:
        column = column_of(measure, self.catalog)
        return bool(column and column.variants)

    def figure(self, plain: bool = False) -> t.Node | None:
        """The figure that the last question was about, or with `plain` the measure inside it."""
        old = self.old
        tested = [c.left for c in t.find(t.Cmp, *old.asked, *old.filters, stop=(t.Cmp, t.Related))]
        tested += [c.right for c in old.asked if isinstance(c, t.Cmp)]
        found = [n for n in (*old.asked[::-1], *_keys(old), *tested, *old.kept[::-1]) if self.is_measure(n)]
        found = found or [n for n in (*old.asked[::-1], *_keys(old)) if column_of(n, self.catalog) and kind_of(n, self.catalog) in ("year", "date")]
        if not found:
            return next(iter(measures_in(self.catalog, *old.asked)), None)
        figure = found[0].by.key if isinstance(found[0], Place) else found[0]
        while plain or isinstance(figure, At):
            if isinstance(figure, Change):
                figure = figure.base if isinstance(figure.value, Amount) and figure.base else figure.value
            elif isinstance(figure, At | Overall):
                figure = figure.expr
            elif isinstance(figure, t.Agg) and figure.function != "count":
                figure = figure.arg
            else:
                break
        if plain and isinstance(figure, t.Agg) and isinstance(figure.arg, Time):
            return next(iter(measures_in(self.catalog, old)), None)
        return figure

    def is_complete(self) -> bool:
        """Whether the message can stand alone: it says both what it asks and about which rows."""
        new, cues = self.new, self.cues
        if self.context.intent is None:
            return True
        if self.context.pending and not new.asked:
            return False
        if self.reading.pointers or self.reading.shift or self.reading.until or self.reading.dropped:
            return False
        if t.find(Earlier, new) or cues & {"among", "also", "instead"}:
            return False
        if not self.catalog.curated:
            return self._is_complete_anywhere()
        if t.find(Figure, new) and not self.implied_measure():
            return False
        if not new.asked and not self.implied_measure():
            return False
        if "fragment" in cues and not (cues & {"what", "howmany"} or new.subject):
            return False
        if not self.is_series(new) and not t.find(Figure, new):
            things = own_tables(self.catalog, *new.asked)
            own = [f for f in new.filters if not is_period(f)]
            described = any(self.joins.determines(table, each) for table in things for each in own_tables(self.catalog, *own))
            listing = any(is_title(n, self.catalog) or isinstance(n, t.Agg) for n in new.asked)
            return "only" not in cues and (described or bool(new.groups and listing and new.subject and self.old.subject != new.subject) or bool(self.reading.lifted) or bool(new.top and listing) or any(t.find(t.Related, f) for f in own))
        anchors = [f for f in new.filters if is_period(f) or (isinstance(f, OneOf) and kind_of(f.column, self.catalog) != "facet" and not self.is_series(f))]
        ranged = new.all_years or new.recent or "latest" in cues or self.reading.lifted
        over_years = t.find(Time, *new.asked) and not year_bounds(self.old)[0] != year_bounds(self.old)[1]
        lists = any(is_title(n, self.catalog) for n in (*new.asked, *new.groups))
        if not (anchors or ranged or over_years or lists) or "only" in cues:
            return False
        return not self._leans_on_context()

    def _leans_on_context(self) -> bool:
        """24年的线是多少 names a year, but not which line nor whose."""
        tables = [n for n in own_tables(self.catalog, self.new, self.implied_measure() or self.new) if self.catalog.tables[n].series]
        for name in tables:
            columns = self.catalog.tables[name].columns
            if not any(column.required for column in columns.values()):
                continue
            said = own_tables(self.catalog, *(c.column for c in t.find(OneOf, self.new)), *self.new.groups, *(n for n in self.new.asked if not self.is_measure(n)))
            parents = [self.joins.parents[t.Col(name, n)].table for n, c in columns.items() if c.required]
            if not set(parents) <= set(said):
                return True
            if "weak" in self.cues and name not in said:
                return True
        return False

    def _is_complete_anywhere(self) -> bool:
        new, old, cues = self.new, self.old, self.cues
        if not new.asked or t.find(Figure, new) or "only" in cues:
            return False
        named = [f for f in new.filters if isinstance(f, OneOf) and is_title(f.column, self.catalog)]
        lists = bool(new.subject) or bool(group_aggregates(*new.asked) and t.find(t.Rows, *new.asked))
        if "fragment" in cues and not cues & {"what", "howmany", "who"} and not (lists and "all" in cues):
            return False
        if named or "all" in cues or (new.groups and (lists or group_aggregates(*new.asked))):
            return True
        if new.filters or new.top:
            return lists or any(not self.is_measure(n) for n in new.asked) and "what" in cues
        before = own_tables(self.catalog, *old.asked, *old.filters)
        after = own_tables(self.catalog, *new.asked)
        return not any(b in self.joins.paths(a) for a in after for b in before)

    # The result

    def intent(self) -> Intent:
        merged = self._standalone() if self.is_complete() else self._edited()
        for condition in self.reading.soft:
            merged = self._with_soft(merged, condition)
        merged = self._resolve_earlier(merged)
        return self._finished(merged)

    def _standalone(self) -> Intent:
        if self.context.intent is None and (self.reading.shift or any(p.at or p.place for p in self.reading.pointers)) and not (self.new.filters or self.reading.soft or self.new.top):
            raise NoAntecedent
        intent = self._with_figure(self.new, self.implied_measure())
        intent = replace(intent, filters=intent.filters + tuple(t.Not(d) for d in self.reading.dropped if not kind_of(d, self.catalog) and not isinstance(d, t.Sort | Top)))
        if self.reading.until:
            intent = with_period(intent, self.reading.until)
        if self.reading.shift:
            intent = self._shifted(intent, intent)
        year = self._year_in_context()
        ranges = intent.all_years or intent.recent or "latest" in self.cues or t.find(Time, *intent.asked, *intent.groups, *_keys(intent))
        own = periods(intent) or any(map(is_period, self.reading.soft))
        lone_record = intent.top and not any(kind_of(n, self.catalog) in ("name", "category") for n in (*intent.asked, *intent.groups))
        if year and self.is_series(intent) and not (own or ranges or lone_record):
            intent = with_period(intent, in_years(year, year))
        return intent

    def _year_in_context(self) -> int | None:
        shown = self.context.values_of(Time())
        return single_year(self.old) or (int(str(shown[0])[:4]) if len(shown) == 1 else None)

    def _with_figure(self, intent: Intent, measure: t.Node | None, current: t.Node | None = None) -> Intent:
        """Put the measure where the message left a blank for it."""
        if measure and not measures_in(self.catalog, intent) and not t.find(Figure, intent) and not t.find(t.Rows, intent):
            yearly = not intent.asked or self.is_series(measure) and (self.is_series(intent) or t.find(Time, *intent.asked))
            if yearly:
                intent = replace(intent, asked=(*intent.asked, measure))
        if not t.find(Figure, intent):
            return intent
        measure = measure or self._only_measure(intent)
        if measure is None:
            raise NothingAsked

        def inside(node: t.Node) -> t.Node | None:
            return measure if node == Figure() else None

        def outside(node: t.Node) -> t.Node | None:
            if isinstance(node, Change | At | Overall):
                return t.transform(node, inside)
            if isinstance(node, t.Agg) and not isinstance(current, Change):
                return measure if isinstance(measure, t.Agg) and node == t.Agg("sum", Figure()) else t.transform(node, inside)
            return (current or measure) if node == Figure() else None

        named = t.transform(intent, outside)
        return replace(named, asked=t.unique(named.asked))

    def _only_measure(self, intent: Intent) -> t.Node | None:
        """哪个省最多 among listed universities counts them; a table with one number means it."""
        tables = own_tables(self.catalog, *intent.filters) + own_tables(self.catalog, *self.old.asked)
        subject = intent.subject or self.old.subject
        counting = "counting" in self.cues or self.catalog.curated or "count" in self.cues
        if counting and (table := next(iter(tables or filter(None, [subject])), None)):
            return t.Agg("count", t.Rows(self.joins.finest([*tables, table])))
        numbers = [t.Col(a, b) for a, b, c in self.catalog.visible_columns() if a == subject and c.kind == "measure"]
        return numbers[0] if len(numbers) == 1 else None

    # Editing the last question

    def _edited(self) -> Intent:
        new = self._figures_in_context()
        base = self._pointed(self.old, new)
        base = self._without_dropped(base)
        base = self._with_conditions(base, new)
        base = self._with_outputs(base, new)
        if self.reading.shift:
            base = self._shifted(base, self.old)
        if self.reading.until and (start := self._year_in_context() or year_bounds(self.old)[0]):
            base = with_period(base, in_years(start, year_bounds(Intent(filters=(self.reading.until,)))[1]))
        base = self._with_ends(base, new)
        return self._without_misfits(base, new)

    def _figures_in_context(self) -> Intent:
        new, implied = self.new, self.implied_measure()
        current, plain = self.figure(), self.figure(plain=True)
        listing = not any(map(self.is_measure, self.old.asked)) and not self.is_series(self.old)
        counting = "counting" in self.cues or (self.reading.unit and self.reading.unit == self._counted_in())
        if Figure() in new.asked and (counting or listing and not plain) and not (isinstance(current, t.Agg) and current.function == "count") and not any(isinstance(n, t.Col) and self.is_measure(n) for n in self.old.asked) and not (self.old.top and self.old.top.count == 1):
            thing = next((n for n in self.old.asked if not self.is_measure(n)), None)
            if thing is not None:
                rows = t.Rows(thing.table) if isinstance(thing, t.Col) and is_title(thing, self.catalog) else thing
                return replace(new, asked=tuple(t.Agg("count", rows) if n == Figure() else n for n in new.asked))
        if implied and implied != plain:
            return self._with_figure(new, implied)
        if not t.find(Figure, new):
            return new
        over_time = isinstance(current, Change) and current.kind != "share" and not self._is_pair(current)
        moved_on = self.reading.pointers or new.filters or self.reading.unit and isinstance(current, Change) and "change" not in self.cues and self.old.top
        if Figure() in new.asked and moved_on and (over_time or isinstance(current, t.Agg) and current.function != "count"):
            current = plain
        elif new.top and new.top.by.key == Figure() and (isinstance(current, t.Agg) and current.function != "count" and not self.old.groups or over_time and not self.old.groups and not self.old.top):
            current = plain
        elif isinstance(current, t.Agg) and isinstance(current.arg, Time):
            current = plain
        inherited = current if isinstance(current, Change) else next(iter(t.find(Change, self.old)), None)

        def same_base(node: t.Node) -> t.Node | None:
            if isinstance(node, Change) and inherited and node.value == Figure():
                if node.kind == "gap" and node.base is None and inherited.kind in ("difference", "shortfall"):
                    return inherited
                if node.kind == "share" == inherited.kind and t.find(Earlier, node):
                    return inherited
                if node.base is None and inherited.kind != "share" and not self._has_range(new):
                    return replace(inherited, kind=node.kind)
            return None

        return self._with_figure(t.transform(new, same_base), plain, current)

    def _counted_in(self) -> str:
        tables = own_tables(self.catalog, *self.old.asked)
        return self.catalog.tables[tables[0]].counted_in if tables else ""

    def _has_range(self, intent: Intent) -> bool:
        first, last = year_bounds(intent)
        return first != last or bool(intent.recent)

    def _is_pair(self, change: Change) -> bool:
        if change.base is None:
            return any(isinstance(f, OneOf) and len(f.values) == 2 for f in self.old.filters)
        base = change.base
        return not isinstance(base, At) or not (base.years_back or any(map(is_period, base.conditions)))

    def _is_selective(self, condition: t.Node) -> bool:
        """Whether it chose rows by their figures, so that only the result knows which."""
        return bool(group_aggregates(condition) or t.find(Top, condition) or t.find(Always, condition) or (self.is_series(condition) and measures_in(self.catalog, condition)))

    def _pinned(self, old: Intent, dimension: t.Node, values: tuple[t.Value, ...]) -> Intent:
        """The last question with its result's rows named outright."""
        kept = [f for f in old.filters if not self._is_selective(f) and _bare(dimension_of(f) or f) != dimension]
        figure = self.figure()
        pinned = replace(old, filters=(*kept, _holding(dimension, values)), top=None, kept=t.unique([*old.kept, *filter(None, [figure])]))
        if dimension == Time():
            pinned = replace(pinned, all_years=False, recent=0)
        if len(values) == 1:
            rest = tuple(n for n in old.asked if _bare(n) != dimension)
            pinned = replace(pinned, order=None, asked=rest or ((figure,) if figure else old.asked), groups=tuple(g for g in old.groups if _bare(g) != dimension))
        return pinned

    def _pointed(self, old: Intent, new: Intent) -> Intent:
        """Resolve 它, 这些省, 那一年 and 第三个 against the last result."""
        listed = [each.meaning for each in self.context.listed]
        first = next((n for n in map(_bare, (*old.asked, *old.groups)) if n in listed), None)
        first = first or next((n for n in listed if len(self.context.values_of(n)) > 1), next(iter(listed), None))
        selective = bool(old.top) or any(map(self._is_selective, old.filters))
        pointers = list(self.reading.pointers)
        asks_anew = any(n not in old.asked and _bare(n) not in listed for n in new.asked)
        swaps = "fragment" in self.cues and not self.cues & {"howmany", "what", "among"} and self.catalog.curated
        renamed = any(_bare(dimension_of(f) or f) == first for f in new.filters)
        goes_on = (asks_anew and not swaps and not new.top and not any(map(self._is_selective, new.filters))) or "among" in self.cues and (old.top or new.top)
        if not pointers and selective and (goes_on or self.reading.shift) and not renamed:
            pointers = [Pointer()]
        elif selective and renamed and first and (old.top or not self._has_range(new)) and not new.top and (first != Time() or not self._has_range(new)):
            return self._pinned(old, first, self.context.values_of(first)[:1]) if self.context.values_of(first) else old
        for pointer in pointers:
            old = self._follow(pointer, old, new, first, selective)
        if pointers and selective and not old.top and self.is_series(self.old):
            for each in self.context.listed:
                open_ = not any(_bare(dimension_of(f) or f) == each.meaning for f in old.filters if not isinstance(f, During) or single_year(old))
                if len(each.values) == 1 and open_ and kind_of(each.meaning, self.catalog) in ("name", "year") and not any(p.excluded for p in pointers):
                    old = self._pinned(old, each.meaning, each.values)
        return old

    def _follow(self, pointer: Pointer, old: Intent, new: Intent, first: t.Node | None, selective: bool) -> Intent:
        dimension = pointer.at or first
        if pointer.count > 1 and len(self.context.values_of(dimension or Time())) < pointer.count:
            if recalled := self._recalled(pointer):
                return self._with_conditions(old, Intent(filters=(recalled,)))
        if dimension is None:
            return old
        values = self.context.values_of(dimension)
        if pointer.place and old.top and (old.top.count == 1 or old.top.nth or abs(pointer.place) > len(values)) and abs(pointer.place) > 1:
            by = old.top.by if pointer.place > 0 else replace(old.top.by, descending=not old.top.by.descending)
            return replace(old, top=Top(by, abs(pointer.place), nth=True))
        if pointer.place:
            if abs(pointer.place) > len(values):
                raise NoAntecedent
            values = (values[pointer.place - (pointer.place > 0)],)
        if pointer.excluded:
            if not values:
                raise NoAntecedent
            return replace(old, filters=(*old.filters, t.Not(_holding(dimension, values))))
        named = [f for f in old.filters if _bare(dimension_of(f) or f) == dimension]
        column = column_of(dimension, self.catalog)
        if column and isinstance(dimension, t.Col) and self.catalog.curated and not self.is_series(old) and dimension.table != (old.subject or dimension.table) or column and column.part_of:
            return self._around(old, dimension, values, named)  # type: ignore[arg-type]
        if not values or not (selective or pointer.place or (pointer.at and not named and (len(values) == 1 or self.is_series(old)))):
            if pointer.at and isinstance(dimension, t.Col) and not named and not values and self.catalog.curated:
                return self._around(old, dimension, values, named)
            return old
        if not pointer.place and not self.is_series(old) and self._same_rows(old, new):
            return old
        return self._pinned(old, dimension, values)

    def _around(self, old: Intent, column: t.Col, values: tuple[t.Value, ...], named: list[t.Node]) -> Intent:
        """该市, 同省: the larger thing that the last answer's row lies in, and nothing else of it."""
        titles = tuple(f for f in old.filters if isinstance(f, OneOf) and is_title(f.column, self.catalog))
        if values:
            held: list[t.Node] = [OneOf(column, values)]
        elif named or not titles:
            held = named or list(old.filters)
        else:
            held = [t.Cmp("=", column, At(column, titles))]
        flags = [f for f in old.filters if kind_of(dimension_of(f), self.catalog) == "flag" and not self.new.filters]
        return replace(old, filters=(*held, *flags, *filter(is_period, old.filters)), top=None, groups=())

    def _same_rows(self, old: Intent, new: Intent) -> bool:
        """Whether the new message only asks more about the very rows that were shown."""
        try:
            scope = scope_of(old, self.catalog)
        except Unplannable:
            return False
        if scope.group is not None:
            return not new.top and all(group_aggregates(n) or n in old.asked for n in new.asked)
        tables = own_tables(self.catalog, *new.asked, *_keys(new))
        narrows = new.top or new.filters
        return not narrows and all(self.joins.determines(scope.root, table) for table in tables)

    def _recalled(self, pointer: Pointer) -> t.Node | None:
        """这两条线, 这三个地方: the values that the last few turns went through."""
        for latest in reversed(self.context.trail):
            dimension = _bare(dimension_of(latest) or latest)
            alike = [c for c in self.context.trail if _bare(dimension_of(c) or c) == dimension]
            if len(alike) < 2 or (pointer.at and pointer.at != dimension):
                continue
            if dimension == Time():
                years = [single_year(Intent(filters=(c,))) or 0 for c in alike]
                spans = abs(years[-1] - years[-2]) + 1 >= pointer.count > 2
                return in_years(min(years[-2:]), max(years[-2:])) if spans else in_these_years(sorted(years[-pointer.count :]))
            values = [c.values[0] for c in alike[-pointer.count :] if isinstance(c, OneOf)]
            return _holding(dimension, tuple(values))
        return None

    def _without_dropped(self, old: Intent) -> Intent:
        for gone in self.reading.dropped:
            filters = list(old.filters)
            dimension = dimension_of(gone)
            listed = next((f for f in filters if isinstance(f, OneOf) and f.column == dimension), None)
            if isinstance(gone, t.Sort):
                old = replace(old, order=None)
            elif isinstance(gone, Top):
                old = replace(old, top=None)
            elif kind_of(gone, self.catalog):
                shown = gone in (*old.asked, *old.kept, *old.groups)
                without = [tuple(n for n in nodes if n != gone) for nodes in (old.asked, old.kept, old.groups)]
                filters = [f for f in filters if shown and self.is_measure(gone) or gone not in t.walk([f])]
                old = replace(old, asked=without[0], kept=without[1], groups=without[2], filters=tuple(filters))
            elif listed and isinstance(gone, OneOf) and set(gone.values) < set(listed.values):
                filters[filters.index(listed)] = OneOf(listed.column, tuple(v for v in listed.values if v not in gone.values))
                old = replace(old, filters=tuple(filters))
            else:
                gone = self._with_figure(Intent(filters=(gone,)), self.figure(True), self.figure()).filters[0]
                undone = gone in filters
                old = replace(old, filters=tuple(f for f in filters if f != gone) + (() if undone else (t.Not(gone),)))
        if "else" in self.cues and not (self.new.asked or self.new.filters or self.reading.dropped) and old.filters:
            old = replace(old, filters=(*old.filters[:-1], t.Not(old.filters[-1])))
        return old

    def _displaces(self, new: t.Node, old: t.Node) -> bool:
        ours, theirs = dimension_of(new), dimension_of(old)
        if ours is None or theirs is None:
            return False
        narrowing = bool(self.cues & {"among"}) or bool(self.reading.pointers)
        if _bare(ours) == _bare(theirs):
            if isinstance(new, t.Not) and not isinstance(old, t.Not):
                return new.part == old
            return not (narrowing and isinstance(new, t.Cmp) and isinstance(old, t.Cmp) and new.op[0] != old.op[0])
        if not (isinstance(ours, t.Col) and isinstance(theirs, t.Col) and isinstance(new, OneOf)):
            return False
        column, other = (self.catalog.column(c.table, c.name) for c in (ours, theirs))
        if is_title(ours, self.catalog):
            larger = other.part_of == f"{ours.table}.{ours.name}"
            return larger or (self.joins.determines(ours.table, theirs.table) and not self.is_series(theirs))
        if narrowing:
            return False
        if column.part_of and column.part_of.startswith(f"{theirs.table}."):
            return True
        if is_title(theirs, self.catalog) and ours.table == theirs.table and isinstance(old, OneOf):
            return len(old.values) == 1 or "only" not in self.cues
        swapped = "fragment" in self.cues and "only" not in self.cues
        return swapped and column.kind == other.kind == "flag"

    def _with_conditions(self, old: Intent, new: Intent) -> Intent:
        filters = list(old.filters)
        for column in self.reading.lifted:
            lifted = OneOf(column, ())
            filters = [f for f in filters if not self._displaces(lifted, f)]
        added = []
        widening = "also" in self.cues or "compare" in self.cues or ("choice" in self.cues)
        for condition in new.filters:
            displaced = [f for f in filters if self._displaces(condition, f)]
            twin = next((f for f in displaced if type(f) is type(condition) or is_period(f)), None)
            if widening and isinstance(twin, OneOf) and isinstance(condition, OneOf) and twin.column == condition.column:
                if not ("choice" in self.cues or "compare" in self.cues) or len(condition.values) == 1:
                    condition = OneOf(twin.column, tuple(dict.fromkeys(twin.values + condition.values)))
            elif widening and twin and is_period(condition) and single_year(new) and "also" not in self.cues:
                condition = t.Or((*getattr(twin, "parts", (twin,)), condition))
            filters = [f for f in filters if f not in displaced]
            added.append(condition)
        merged = replace(old, filters=t.unique([*filters, *added]), via=t.unique(old.via + new.via))
        if new.all_years or new.recent or ("latest" in self.cues and self.is_series(old, new) and not periods(new)):
            merged = replace(with_period(merged, next(filter(is_period, new.filters), None)), all_years=new.all_years, recent=new.recent)
        elif periods(new):
            merged = replace(merged, all_years=False, recent=0)
        elif t.find(Time, *new.asked, *new.groups, *_keys(new)) and single_year(merged) and self.is_series(old, new) and not t.find(t.Agg, *new.asked):
            if not (self.old.top and not new.top and not new.filters):
                merged = with_period(merged, None)
        return merged

    def _with_outputs(self, old: Intent, new: Intent) -> Intent:
        catalog, cues = self.catalog, self.cues
        before, after = self.figure(plain=True), [n for n in new.asked if self.is_measure(n)]
        asks = cues & {"howmany", "what", "who", "change"}
        if before and len(new.asked) == len(after) == 1 and isinstance(after[0], t.Col) and not asks and not self.reading.pointers and "also" not in cues:
            calculated = old.top or old.groups or before not in old.asked or any(map(self._is_selective, old.filters))
            if calculated and (catalog.curated and not isinstance(before, t.Agg) or "fragment" in cues and (old.top or before in [a.arg for a in group_aggregates(*old.asked)])):
                swapped = t.substitute(old, before, after[0])
                assert isinstance(swapped, Intent)
                return replace(swapped, kept=())
        top, order = new.top or old.top, new.order or old.order
        if new.top:
            order = new.order
            signs = [f for f in old.filters if isinstance(f, t.Cmp) and f.left == new.top.by.key and f.right == t.Const(0)]
            old = replace(old, filters=tuple(f for f in old.filters if f not in signs or f in new.filters))
            if old.top and new.top.by.key == old.top.by.key and new.top.count == 1 and "fragment" in cues and not old.top.nth:
                top = replace(new.top, count=old.top.count)
        groups = new.groups or old.groups
        asked, kept = old.asked, old.kept
        if new.asked:
            aggregated = bool(group_aggregates(*old.asked, *_keys(old), *old.filters))
            things = tuple(n for n in old.asked if not self.is_measure(n) and kind_of(n, catalog))
            if "also" in cues and not new.filters:
                asked = t.unique(old.asked + new.asked)
            elif aggregated and things and all(group_aggregates(n) for n in new.asked) and not self._counts(new, things):
                asked, kept = things + new.asked, t.unique(kept + old.asked)
            else:
                asked, kept = new.asked, t.unique(kept + old.asked)
                several = self.cues & {"respectively", "each"} and group_aggregates(*new.asked)
                if several and things and not groups and not self._counts(new, things):
                    groups = things[:1]
                elif not group_aggregates(*new.asked, *_keys(new), *new.filters) and not new.groups and (new.top or not catalog.curated):
                    groups = () if not (top and group_aggregates(top.by.key)) else groups
                    kept = tuple(n for n in kept if not group_aggregates(n))
            if not new.top and top and self._counts(new, things) or group_aggregates(*new.asked) and not aggregated and not new.order:
                order = None
            if not new.top and old.top and top and top.by.key == Time() and not t.find(Time, *asked):
                top = None
        elif new.top and not new.groups:
            things = tuple(n for n in t.unique((*old.asked, *old.groups)) if not self.is_measure(n) and kind_of(n, catalog))
            asked, groups = things or (new.top.by.key,), ()
            kept = t.unique(kept + tuple(n for n in old.asked if n not in asked))
        if new.top and not new.groups:
            groups = () if new.asked else groups
        if new.groups and not new.asked and not group_aggregates(*asked) and not self.is_series(old) and "grouped" in cues:
            asked = (t.Agg("count", t.Rows(own_tables(catalog, *asked)[0])),)
        if "names" in cues and not new.asked or ("what" in cues or "who" in cues) and not new.asked and not new.top:
            asked = self._listed_instead(asked, old)
            kept = t.unique(kept + tuple(n for n in old.asked if not group_aggregates(n)))
        if "details" in cues and not new.asked and (tables := own_tables(catalog, *asked)):
            asked = tuple(t.Col(a, b) for a, b, c in catalog.visible_columns() if a == tables[0] and not c.formula)
        subject = new.subject or (old.subject if not new.asked else "")
        return replace(old, subject=subject, asked=asked, kept=kept[-6:], groups=groups, order=order, top=top)

    def _counts(self, new: Intent, things: tuple[t.Node, ...]) -> bool:
        counted = [a.arg for a in group_aggregates(*new.asked) if a.function == "count"]
        return any(c in things or (isinstance(c, t.Rows) and title_of(c.table, self.catalog) in things) for c in counted)

    def _listed_instead(self, asked: tuple[t.Node, ...], old: Intent) -> tuple[t.Node, ...]:
        """都叫啥, after a count."""
        counted = [a.arg for a in group_aggregates(*asked) if a.function == "count"]
        if not counted or old.groups:
            return asked
        first = counted[0]
        return ((title_of(first.table, self.catalog) or first) if isinstance(first, t.Rows) else first,)

    def _shifted(self, intent: Intent, origin: Intent) -> Intent:
        assert self.reading.shift
        first, last = year_bounds(self.new) if periods(self.new) else year_bounds(intent)
        low, high = self.reading.shift
        year = last if low > 0 else first
        if year is None:
            if low != high and low < 0:
                return replace(with_period(intent, None), recent=-low)
            raise NoAntecedent
        return with_period(intent, in_years(year + low, year + high))

    def _with_ends(self, intent: Intent, new: Intent) -> Intent:
        """差多少, with one figure in context, is against the one asked just before it."""
        gaps = [c for c in t.find(Change, *new.asked) if c.base is None and c.kind in ("gap", "ratio")]
        two = any(isinstance(f, OneOf) and len(f.values) == 2 for f in intent.filters)
        if gaps and not two and not self._has_range(intent) and len(self.old.asked) == 2 and all(map(self.is_measure, self.old.asked)):
            return replace(intent, asked=(Change(gaps[0].kind, *self.old.asked),))
        if gaps and not two and not self._has_range(intent):
            if open_pair := next((e for e in self.context.listed if len(e.values) == 2 and isinstance(e.meaning, t.Col)), None):
                return replace(intent, filters=(*intent.filters, _holding(open_pair.meaning, open_pair.values)))
            if recalled := self._recalled(Pointer(count=2)):
                return self._with_conditions(intent, Intent(filters=(recalled,)))
        return intent

    def _without_misfits(self, intent: Intent, new: Intent) -> Intent:
        """Drop what was inherited and cannot apply to the new figure, but never a place."""
        catalog = self.catalog
        measure = next(iter(measures_in(catalog, *new.asked)), None)
        restated = measure is not None and (measure == self.figure(plain=True) or "fragment" not in self.cues)
        variants = any(self._has_variants(m) for m in measures_in(catalog, *intent.asked, *_keys(intent), *intent.filters))
        filters = [
            f
            for f in intent.filters
            if f in new.filters or kind_of(dimension_of(f), catalog) != "facet" or (variants and not (restated and "change" not in self.cues and not new.filters))
        ]
        own = [f for f in filters if f in new.filters]
        places = [f for f in filters if (c := column_of(dimension_of(f), catalog)) and c.kind == "name" and c.everything]
        try:
            bare = replace(intent, filters=(*own, *places), kept=intent.kept)
            scope = scope_of(settle(replace(bare, filters=tuple(f for f in filters if f in bare.filters or not self._is_foreign(f, intent))), catalog), catalog)
        except Unplannable:
            return replace(intent, filters=tuple(filters))

        def fits(node: t.Node) -> bool:
            return not self._is_foreign(node, intent) and (kind_of(dimension_of(node), catalog) == "facet" or scope.admits(node))

        kept = tuple(n for n in intent.kept if fits(n) and n not in intent.asked and (not self.is_series(n) or not any(map(self.is_measure, intent.asked))) and (not catalog.curated or self.is_measure(n) or not self.is_series(intent)))
        return replace(
            intent,
            filters=tuple(f for f in filters if f in own or f in places or fits(f)),
            kept=kept,
            groups=tuple(g for g in intent.groups if g in new.groups or fits(g)),
            order=intent.order if intent.order == new.order or (intent.order and fits(intent.order.key) and (not self.is_series(intent.order.key) or intent.order.key in intent.asked)) else None,
        )

    def _is_foreign(self, node: t.Node, intent: Intent) -> bool:
        """Whether it belongs to a series that the question no longer reads."""
        if kind_of(dimension_of(node), self.catalog) == "facet" or node in intent.kept and not measures_in(self.catalog, *intent.asked, *_keys(intent)) and t.find(Time, *intent.asked):
            return False
        if self._is_selective(node) and not any(map(self.is_measure, self.new.asked)):
            return False
        used = {m.table for m in measures_in(self.catalog, *intent.asked, *_keys(intent), *(f for f in intent.filters if self._is_selective(f)))}
        used |= {c.table for c in t.find(t.Col, *intent.asked)}
        if t.find(Time, *intent.asked):
            used |= {m.table for m in measures_in(self.catalog, *intent.kept)}
        if is_period(node) and self.catalog.curated:
            return not any(self.catalog.tables[n].series for n in used)
        series = [n for n in own_tables(self.catalog, node) if self.catalog.tables[n].series]
        return any(not any(self.joins.determines(u, n) for u in used) for n in series) and not self._is_selective(node)

    # Finishing

    def _with_soft(self, intent: Intent, condition: t.Node) -> Intent:
        """An aside's place or year counts where the question has none and can take one."""
        dimension = _bare(dimension_of(condition) or condition)
        said = [_bare(dimension_of(c) or c) for c in t.walk([self.new]) if isinstance(c, OneOf | During)]
        open_ = [_bare(n) for n in (*intent.asked, *intent.groups)]
        column = column_of(dimension, self.catalog)
        tables = own_tables(self.catalog, *(d for d in (*said, *open_) if isinstance(d, t.Col) and not self.is_measure(d)))
        if dimension in (*said, *open_, *self.reading.lifted) or (dimension == Time() and (self.new.all_years or self.new.recent or self.reading.shift or "latest" in self.cues)):
            return intent
        if isinstance(dimension, t.Col) and column and column.kind == "name" and any(self.joins.determines(n, dimension.table) and not self.catalog.tables[n].series and any(isinstance(d, t.Col) and d.table == n and kind_of(d, self.catalog) != "flag" for d in said) for n in tables):
            return intent
        filters = tuple(f for f in intent.filters if not self._displaces(condition, f))
        tried = replace(intent, filters=(*filters, condition))
        try:
            fits = scope_of(settle(tried, self.catalog), self.catalog).admits(condition)
        except Unplannable:
            fits = False
        return tried if fits and not self._is_foreign(condition, tried) else intent

    def _resolve_earlier(self, intent: Intent) -> Intent:
        if not t.find(Earlier, intent):
            return intent
        opened = [_bare(n) for n in (*self.new.asked, *self.new.groups) if not self.is_measure(n)]
        moved = [_bare(d) for f in self.new.filters if (d := dimension_of(f))]
        pins = [f for f in self.old.filters if f in self.context.trail]
        earlier = [f for f in pins if _bare(dimension_of(f) or f) in (*opened, *moved) and f not in self.new.filters]
        shown = [_holding(e.meaning, e.values) for e in self.context.listed if len(e.values) == 1 and e.meaning in (*opened, *moved)]
        if not (earlier or shown) and (recalled := self._recalled(Pointer(count=2))):
            both = self.context.trail
            earlier = [c for c in both if _bare(dimension_of(c) or c) == _bare(dimension_of(recalled) or recalled)][-2:-1]
        found = (earlier or shown)[:1]
        facets = [d for f in intent.filters if isinstance(d := dimension_of(f), t.Col) and not is_period(f)]

        def resolve(node: t.Node) -> t.Node | None:
            if isinstance(node, t.Cmp | Change):
                value, base = (node.left, node.right) if isinstance(node, t.Cmp) else (node.value, node.base)
                if isinstance(value, Amount) and isinstance(base, At) and base.conditions == (Earlier(),):
                    return t.substitute(node, base, base.expr)
                if isinstance(node, Change) and node.kind == "share" and isinstance(base, At) and Earlier() in base.conditions:
                    rest = tuple(c for c in base.conditions if c != Earlier())
                    return replace(node, base=replace(base, conditions=rest, lifted=tuple(facets[-1:])))
            if isinstance(node, At) and Earlier() in node.conditions:
                if not found:
                    raise NoAntecedent
                return replace(node, conditions=tuple(found))
            return None

        resolved = t.transform(intent, resolve)
        if found and _bare(dimension_of(found[0]) or found[0]) in opened:
            resolved = replace(resolved, filters=(*(f for f in resolved.filters if f != found[0]), t.Not(found[0])))
            if is_period(found[0]):
                resolved = replace(resolved, all_years=True)
        return resolved

    def _finished(self, intent: Intent) -> Intent:
        catalog = self.catalog
        if not intent.asked:
            intent = self._with_default_output(intent)
        intent = _amount_against_own_figure(intent)
        several = self._has_range(intent) or intent.all_years or any(isinstance(f, OneOf) and not self.is_series(f) and kind_of(f.column, catalog) != "facet" and (len(f.values) > 1 or not is_title(f.column, catalog)) for f in intent.filters)
        if "total" in self.cues and catalog.curated and several and not intent.groups and not intent.top and not self.cues & {"respectively", "each"}:
            summed = [t.Agg("sum", n) if isinstance(n, t.Col) and self.is_series(n) and self.is_measure(n) else n for n in intent.asked]
            intent = replace(intent, asked=tuple(summed))
        if self.cues & {"respectively", "each"} and group_aggregates(*intent.asked) and not intent.groups:
            lists = [f.column for f in intent.filters if isinstance(f, OneOf) and len(f.values) > 1 and kind_of(f.column, catalog) != "facet"]
            intent = replace(intent, groups=tuple(lists[:1]))
        if catalog.curated and intent.top and not intent.groups and not any(map(self.is_measure, intent.asked)) and self.is_measure(intent.top.by.key):
            intent = replace(intent, kept=())
        unit = self.reading.unit
        figures = [n for n in intent.asked if isinstance(n, t.Col) and self.is_measure(n)]
        if catalog.curated and "howmany" in self.cues and unit and figures and not t.find(Amount, self.new) and all(unit_of(n, catalog) not in (unit, "") for n in figures):
            raise WrongUnit(figures[0])
        filters = [f for f in intent.filters if not _is_moot(f, intent.filters)]
        return replace(intent, filters=tuple(self._related_to_subject(f, intent) for f in filters))

    def _related_to_subject(self, condition: t.Node, intent: Intent) -> t.Node:
        """没有985的学校 only denies the flag, because the school is the subject."""
        if isinstance(condition, t.Not) and isinstance(related := condition.part, t.Related):
            if own_tables(self.catalog, *intent.asked)[:1] == [related.table] and related.conditions:
                return t.Not(t.all_of(related.conditions))
        return condition

    def _with_default_output(self, intent: Intent) -> Intent:
        """With nothing asked outright, the question is about the rows that it describes."""
        tables = own_tables(self.catalog, *_keys(intent), *intent.filters)
        if intent.groups:
            figures = _keys(intent) or [t.Agg("count", t.Rows(self.joins.finest(tables)))] if tables and "grouped" in self.cues else []
            return replace(intent, asked=(*intent.groups, *figures), groups=())
        if self.is_series(intent):
            figures = [n for n in (*_keys(intent), *measures_in(self.catalog, intent)) if self.is_measure(n)]
            return replace(intent, asked=tuple(figures[:1]))
        described = [f for f in intent.filters if not (isinstance(f, OneOf) and is_title(f.column, self.catalog))]
        if not tables or not (described or intent.top or intent.order or "details" in self.cues):
            return intent
        table = self.joins.finest(own_tables(self.catalog, *_keys(intent), *described) or tables)
        if "details" in self.cues:
            return replace(intent, asked=tuple(t.Col(a, b) for a, b, c in self.catalog.visible_columns() if a == table and not c.formula))
        owners = [n for n in self.joins.paths(table) if self.joins.determines(table, n)]
        title = next(filter(None, (title_of(n, self.catalog) for n in owners)), None)
        return replace(intent, asked=(title,)) if title else intent


def _is_moot(condition: t.Node, filters: tuple[t.Node, ...]) -> bool:
    """不是2018，是2019 leaves nothing for the denial to do."""
    if not isinstance(condition, t.Not):
        return False
    dimension = dimension_of(condition)
    pinned = [f for f in filters if dimension_of(f) == dimension and f != condition.part]
    return any((isinstance(f, OneOf) and len(f.values) == 1) or (isinstance(f, During) and f.years[0] == f.years[1]) for f in pinned)


def _amount_against_own_figure(intent: Intent) -> Intent:
    """In 520比一本线高多少 the conditions on the line are the question's own."""
    moved: list[t.Node] = []

    def unwrap(node: t.Node) -> t.Node | None:
        if isinstance(node, t.Cmp | Change):
            value, base = (node.left, node.right) if isinstance(node, t.Cmp) else (node.value, node.base)
            if isinstance(value, Amount) and isinstance(base, At):
                moved.extend(base.conditions)
                return t.substitute(node, base, base.expr)
        return None

    intent = t.transform(intent, unwrap)
    replaced = {_bare(dimension_of(c) or c) for c in moved}
    others = [f for f in intent.filters if _bare(dimension_of(f) or f) not in replaced]
    return replace(intent, filters=t.unique([*others, *moved]))
