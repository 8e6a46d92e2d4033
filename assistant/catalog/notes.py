"""The caveats and sources that answers carry, and how stored values are put into words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Text:
    zh: str = ""
    en: str = ""


@dataclass(frozen=True)
class Note(Text):
    """Words that an answer carries when it meets every condition that is set."""

    about: tuple[str, ...] = ()  # it reads one of these: `table.column`, or a whole `table`
    unless: tuple[str, ...] = ()  # it reads none of these
    since: int | None = None  # it has a figure of a year from `since` to `until`
    until: int | None = None
    across: tuple[int, ...] = ()  # it has figures from before one of these years and from it on
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a row has one of each
    several: str = ""  # it compares or adds up values of this `table.column`
    alone: bool = False  # it compares no places
    # `count` and `list` are of the rows of a table in `about`; `empty` is an answer with no figure
    when: tuple[Literal["figure", "count", "list", "empty"], ...] = ("figure", "count", "list")
    topic: str = ""  # of the notes that share one, only the first that applies is said
    # The years in `across` begin a new basis. No record or trend is drawn over one, and over an
    # `incomparable` one not even the change on the year before. With `several`, `incomparable`
    # means that those values' figures are not ranked unless that was asked.
    basis: Literal["", "changed", "incomparable"] = ""


@dataclass(frozen=True)
class Mark(Text):
    """What to say of the `{figures}` whose row in a source list has certain words."""

    has: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    absent: bool = False  # it explains a figure that was left out


@dataclass(frozen=True)
class Values(Text):
    """How a column's values are said. The text is a pattern, with `{}` for the value."""

    unsaid: tuple[str, ...] = ()  # values that a sentence is better without
    english: dict[str, str] = field(default_factory=dict)
    english_from: str = ""  # the column of the table's bundled file that has the English names


@dataclass(frozen=True)
class Notes:
    caveats: tuple[Note, ...] = ()
    sources: tuple[Note, ...] = ()  # each a publisher's name
    credit: Text = field(default_factory=Text)  # the sentence that gives their `{names}`
    # Bundled files with the columns table, column, years, basis and agreement. Where a table has
    # places, a row's basis starts with its place and a colon.
    source_lists: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    extents: dict[str, Text] = field(default_factory=dict)  # what a table with no places covers
    values: dict[str, Values] = field(default_factory=dict)  # by `table.column`
