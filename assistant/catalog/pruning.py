"""Takes out of a catalog whatever refers to tables and columns that are gone."""

from __future__ import annotations

from typing import Any

from assistant.catalog.document import Place
from assistant.catalog.files import from_data, to_data
from assistant.catalog.model import Catalog
from assistant.catalog.references import dangling_references


def pruned(catalog: Catalog) -> Catalog:
    # Dropping one metric may leave another dangling.
    while doomed := {_owner(place) for place, _ in dangling_references(catalog)}:
        catalog = from_data(_without(to_data(catalog), doomed))
    return catalog


def _owner(place: Place) -> Place:
    """Half a link, part of a key and a metric without its formula mean nothing."""
    whole = place[0] == "links" or place[2] == "key" or place[4:] == ("formula",)
    return place[:-1] if whole else place


def _without(data: Any, places: set[Place]) -> Any:
    if not places:
        return data
    kept = {
        step: _without(part, {place[1:] for place in places if place[0] == step})
        for step, part in (data.items() if isinstance(data, dict) else enumerate(data))
        if (step,) not in places
    }
    return kept if isinstance(data, dict) else list(kept.values())
