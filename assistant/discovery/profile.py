"""All that is known of one table while its catalog is being inferred."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from assistant.catalog.model import Column
from assistant.discovery.headers import Header, singular
from assistant.discovery.kinds import id_stem
from assistant.discovery.sampling import Sample
from assistant.discovery.structure import DeclaredTable

_TABLE_AFFIX = re.compile(r"^(?:t|tb|tbl|dim|fact) |(?<=..)(?:信息表?|表| info| table)$")


def noun(phrase: str) -> str:
    """A form in which order_items, OrderItem and orderitem are the same."""
    return "".join(map(singular, phrase.split()))


@dataclass(frozen=True)
class Profile:
    name: str
    header: Header
    declared: DeclaredTable
    samples: dict[str, Sample]
    columns: dict[str, Column]
    headers: dict[str, Header]

    @cached_property
    def nouns(self) -> tuple[str, ...]:
        """What a row is, by the table's name and comment."""
        phrases = self.header.phrases
        bare = (_TABLE_AFFIX.sub("", phrase) for phrase in phrases)
        return tuple(dict.fromkeys(map(noun, (*bare, *phrases))))

    @cached_property
    def stems(self) -> dict[str, tuple[str, ...]]:
        """For each column named as an identifier, what it identifies."""
        found = {
            name: tuple(noun(stem) for p in header.phrases if (stem := id_stem(p)) is not None)
            for name, header in self.headers.items()
        }
        return {name: stems for name, stems in found.items() if stems}

    @cached_property
    def identifier(self) -> str | None:
        """The one column that tells rows apart: declared, or named so and unique as far as seen."""
        if self.declared.keys and len(self.declared.keys[0]) == 1:
            return self.declared.keys[0][0]
        referring = {column for column, _, _ in self.declared.references}
        for name, stems in self.stems.items():
            own = any(noun.endswith(stem) for stem in stems for noun in self.nouns)
            if own and name not in referring and self.samples[name].variety == 1:
                return name
        return None

    def is_unique(self, column: str) -> bool:
        """By declaration. A sample proves nothing about tomorrow's rows."""
        return (column,) in self.declared.keys
