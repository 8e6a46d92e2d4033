"""A Reading under construction. Each step takes the items that it understands."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.catalog.model import Catalog
from assistant.language.items import Item
from assistant.language.reading import Pointer, Reading
from assistant.language.rules.engine import Setting
from assistant.query.intent import Figure, Intent
from assistant.query.tree import Node

CONDITIONS = ("cond", "value", "during", "flag")


@dataclass
class Draft:
    setting: Setting
    items: list[Item]
    reading: Reading
    asked: list[Node] = field(default_factory=list)
    filters: list[Node] = field(default_factory=list)
    intent: Intent = field(default_factory=Intent)

    @property
    def catalog(self) -> Catalog:
        return self.setting.catalog

    @property
    def seeks_rows(self) -> bool:
        """Whether it asks which things, as opposed to how much."""
        things = self.all("table", "attribute", "time")
        return bool(self.all("what", "who", "when", "names")) or any(i.asked for i in things)

    def all(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.kind in kinds]

    def named_measures(self) -> list[Item]:
        return [item for item in self.all("measure") if item.value != Figure()]

    def take(self, *kinds: str) -> list[Item]:
        taken = self.all(*kinds)
        self.remove(*taken)
        return taken

    def holds(self, item: Item) -> bool:
        return item in self.items

    def remove(self, *items: Item | None) -> None:
        self.items = [item for item in self.items if item not in items]

    def swap(self, item: Item, *new: Item) -> None:
        at = self.items.index(item)
        self.items[at : at + 1] = new

    def around(self, item: Item) -> tuple[list[Item], list[Item]]:
        """The items of the same clause before it, nearest first, and after it."""
        clause = [
            i for i in self.items if i is item or (i.clause == item.clause and i.kind != "break")
        ]
        at = clause.index(item)
        return clause[:at][::-1], clause[at + 1 :]

    def nearest_measure(self, word: Item) -> Item | None:
        before, after = self.around(word)
        found = [item for item in (*after, *before) if item.kind == "measure"]
        return min(found, key=lambda item: item.value == Figure(), default=None)

    def cue(self, *names: str) -> None:
        self.note(cues=self.reading.cues.union(names))

    def point(self, *pointers: Pointer) -> None:
        self.note(pointers=(*self.reading.pointers, *pointers))

    def doubt(self, amount: float) -> None:
        self.note(doubt=self.reading.doubt + amount)

    def note(self, **changes: Any) -> None:
        self.reading = replace(self.reading, **changes)

    def intend(self, **changes: Any) -> None:
        self.intent = replace(self.intent, **changes)
