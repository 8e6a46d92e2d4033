"""What the figures show beyond the fact: a change, a record, a run, the extremes."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from assistant.present.caveats import breaks, places_differ
from assistant.present.facts import FEW_FIGURES, identity, moved, who
from assistant.present.phrases import ordinal
from assistant.present.reading import Reading, Row
from assistant.present.voice import is_number
from assistant.query import tree as t
from assistant.query.intent import At, Change, Time
from assistant.query.measures import column_of, kind_of

SHORTEST_RUN = 3
SHORTEST_RECORD = 5  # the highest of fewer years is no news


@dataclass(frozen=True)
class Insight:
    text: str = ""
    years: tuple[int, ...] = ()  # the other years that it quotes, whose caveats then apply


def insight(reading: Reading) -> Insight:
    figures = [n for n in reading.asked if kind_of(n, reading.catalog) == "measure"]
    if reading.is_cut or len(figures) != 1:
        return Insight()
    node = figures[0]
    rows = [row for row in reading.rows if is_number(row[node])]
    if len(reading.rows) > 1:
        return _over_rows(reading, node, rows)
    if (
        rows
        and reading.measures[:1] == [node]
        and Time() in rows[0]
        and not reading.setting.selects
    ):
        return _in_history(reading, node, rows[0])
    if isinstance(node, t.Agg) and reading.measures[:1] == [node.arg] and reading.is_one_series:
        return _behind_aggregate(reading, node)
    return Insight()


def _step(reading: Reading, node: t.Node, earlier: Row, later: Row) -> str:
    """比2017年增加35万人（3.72%）"""
    words, base = reading.words, earlier[node]
    amount, year = round(later[node] - base, 10), words.value(Time(), earlier[Time()])
    if not amount:
        return words.pick(f"与{year}持平", f"level with {year}")
    change = Change("difference", node, At(node, years_back=1))
    said = moved(words, change, amount, stored=False)
    if words.is_tally(node) and base > 0:
        said = words.aside(said, words.quantity(Change("growth", node), abs(amount) / base * 100))
    return words.pick(f"比{year}{said}", f"{said} from {year}")


def _in_history(reading: Reading, node: t.Node, row: Row) -> Insight:
    words, year = reading.words, row[Time()]
    history = [other for other in reading.history if is_number(other.get(node))]
    changes = breaks(reading, row)
    parts, quoted = [], []
    before = next((other for other in history if other[Time()] == year - 1), None)
    if before:
        quoted.append(year - 1)  # even where no change is given, so that a caveat says why
        if changes.get(year) != "incomparable":
            parts.append(_step(reading, node, before, row))
    start = max((y for y in changes if y <= year), default=0)
    end = min((y for y in changes if y > year), default=10**4)
    alike = {r[Time()]: r[node] for r in history if start <= r[Time()] < end}
    if year in alike and (standing := _standing(reading, node, alike, year)):
        parts.append(standing)
    if not parts:
        return Insight("", tuple(quoted))
    return Insight(
        words.sentence(words.pick("", "that is ") + words.pick("，", ", and ").join(parts)),
        tuple(quoted),
    )


def _standing(reading: Reading, node: t.Node, figures: dict[int, float], year: int) -> str:
    """A record, or else a run of rises or falls that the year continues or ends."""
    words = reading.words
    others = [figure for other, figure in figures.items() if other != year]
    has_past = len(figures) >= SHORTEST_RECORD and year > min(figures)
    if has_past and not min(others) <= figures[year] <= max(others):
        best = words.extreme(t.Sort(node, figures[year] > max(others)))
        span = f"{min(figures)}{words.pick('—', '–')}{max(figures)}"
        if max(figures) - min(figures) >= len(figures):
            return words.pick(
                f"是{span}年间有数据的年份中{best}的", f"the {best} on record here for {span}"
            )
        return words.pick(f"是{span}年间{best}的", f"the {best} of {span}")
    length, rising = _run(figures, year)
    verbs = ("下降", "fall"), ("上升", "rise")
    if length >= SHORTEST_RUN:
        verb = words.pick(*verbs[rising])
        return words.pick(f"连续第{length}年{verb}", f"the {ordinal(length)} {verb} in a row")
    earlier, rose = _run(figures, year - 1)
    if length and earlier >= SHORTEST_RUN:
        verb = words.pick(*verbs[rose])
        return words.pick(
            f"结束了连续{earlier}年的{verb}", f"the end of {earlier} {verb}s in a row"
        )
    return ""


def _run(figures: dict[int, float], year: int) -> tuple[int, bool]:
    """How many years in a row, up to this one, moved the same way, and whether up."""
    steps: list[bool] = []
    while year in figures and year - 1 in figures and figures[year] != figures[year - 1]:
        rose = figures[year] > figures[year - 1]
        if steps and rose != steps[0]:
            break
        steps.append(rose)
        year -= 1
    return len(steps), bool(steps and steps[0])


def _over_rows(reading: Reading, node: t.Node, rows: list[Row]) -> Insight:
    words, known = reading.words, identity(reading)
    # Figures of different kinds, such as two batches' lines, have no common trend or record.
    mixed = any(len(reading.distinct(kind)) > 1 for kind in reading.kinds if kind in known)
    if len(rows) < 2 or not known or mixed or (reading.intent.top and len(rows) <= FEW_FIGURES):
        return Insight()
    sentences = []
    if known == [Time()] and reading.scope.is_series:
        rows = sorted(rows, key=lambda row: row[Time()])
        first, last = rows[0], rows[-1]
        changes = breaks(reading, last)
        if any(first[Time()] < y <= last[Time()] for y in changes if changes[y] == "incomparable"):
            return Insight()
        alike = all(len(reading.distinct(kind)) <= 1 for kind in reading.kinds)
        if alike and column_of(node, reading.catalog) and not reading.setting.selects:
            sentences.append(_trend(reading, node, rows))
            steps = {b[node] > a[node] for a, b in pairwise(rows)}
            if len(steps) == 1:  # its ends are its extremes
                return Insight(sentences[0])
    ranked = reading.intent.top or reading.intent.order
    if len(rows) > FEW_FIGURES and (ranked or not places_differ(reading)):
        sentences.append(_extremes(reading, node, rows, [who(reading, row) for row in rows]))
    return Insight(words.paragraph(sentences))


def _trend(reading: Reading, node: t.Node, rows: list[Row]) -> str:
    words, last = reading.words, rows[-1]
    year, step = words.value(Time(), last[Time()]), _step(reading, node, rows[0], last)
    if len(reading.rows) <= FEW_FIGURES:
        return words.sentence(words.pick(year + step, f"{year} was {step}"))
    figure = words.quantity(node, last[node])
    return words.sentence(words.pick(f"{year}为{figure}，{step}", f"{year} had {figure}, {step}"))


def _extremes(reading: Reading, node: t.Node, rows: list[Row], names: list[str]) -> str:
    words = reading.words
    figures = [row[node] for row in rows]
    if min(figures) == max(figures):
        figure = words.quantity(node, figures[0])
        return words.sentence(words.pick(f"都是{figure}", f"all are {figure}"))
    parts = []
    for descending, figure in ((True, max(figures)), (False, min(figures))):
        holders = [name for name, own in zip(names, figures, strict=True) if own == figure]
        said = words.listed(holders)
        if len(holders) > 3:
            said = words.pick(
                f"{holders[0]}等{len(holders)}个", f"{holders[0]} and {len(holders) - 1} more"
            )
        best, size = (
            words.extreme(t.Sort(node, descending)),
            words.quantity(node, figure, stored=False),
        )
        if len(holders) > 1:
            size = words.pick(f"均为{size}", f"{size} each")
        verb = "was in" if reading.is_one_series else "is"
        holder = words.pick(f"{best}的是{said}", f"the {best} {verb} {said}")
        parts.append(words.aside(holder, size))
    return words.sentence(words.pick("，", ", and ").join(parts))


def _behind_aggregate(reading: Reading, node: t.Agg) -> Insight:
    """Which year holds a record, or which years a total or an average was taken over."""
    words = reading.words
    if reading.setting.selects or reading.scope.pins(Time()):
        return Insight()
    rows = reading.rows_in_period
    if node.function in ("min", "max"):
        said = words.pick("出现在{}", "that was in {}").format(words.years(reading.years))
        return Insight(words.sentence(said) if rows else "")
    if len(rows) < 2:
        return Insight()
    names = [words.value(Time(), row[Time()]) for row in rows]
    extremes = _extremes(reading, node.arg, rows, names)
    opening = words.pick(f"这{len(rows)}年里，", f"Of these {len(rows)} years, ")
    return Insight(opening + extremes[0].lower() + extremes[1:])
