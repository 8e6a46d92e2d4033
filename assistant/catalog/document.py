"""Catalog YAML as plain data that can still say which file and line each part came from."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from assistant.errors import AssistantError

VERSION = 1

Place = tuple[str | int, ...]  # the keys and indexes that lead to one part of a catalog


class CatalogError(AssistantError):
    """A mistake in a catalog file."""

    def __init__(self, problem: str, file: str | None = None, line: int | None = None) -> None:
        where = f"{file}, line {line}" if line else file
        super().__init__(f"{where}: {problem}" if where else problem)
        self.file = file
        self.line = line


class Document:
    """Several files read as one: mappings merge, lists join, and a later scalar wins.

    Scalars stay text, and the model's types decide what they are. YAML's own guesses would turn
    the stored values 007, no and 1.10 into 7, False and 1.1.
    """

    def __init__(self, paths: Sequence[Path] = ()) -> None:
        self._root: Node = MappingNode("tag:yaml.org,2002:map", [])
        for path in paths:
            root = _read(path)
            self._root = _merged(self._root, root) if self._root.value else root
        self.data: dict[str, Any] = _plain(self._root)
        self.data.pop("version", None)

    def has(self, place: Place) -> bool:
        return self._nearest(place)[1]

    def error(self, place: Place, problem: str) -> CatalogError:
        """Blame the line that wrote `place`, or else the nearest part around it."""
        return _at(self._nearest(place)[0], f"{'.'.join(map(str, place))}: {problem}")

    def _nearest(self, place: Place) -> tuple[Node, bool]:
        node = blamed = self._root
        for step in place:
            if isinstance(node, MappingNode) and step in (entries := _entries(node)):
                blamed, node = entries[str(step)]
            elif isinstance(node, SequenceNode) and step in range(len(node.value)):
                blamed = node = node.value[step]
            else:
                return blamed, False
        return blamed, True


def _at(node: Node, problem: str) -> CatalogError:
    mark = node.start_mark
    return CatalogError(problem, mark.name, mark.line + 1) if mark else CatalogError(problem)


def _read(path: Path) -> MappingNode:
    try:
        with path.open("rb") as stream:
            root = yaml.compose(stream, Loader=yaml.CSafeLoader)
    except OSError as error:
        raise CatalogError(f"cannot be read: {error.strerror}", str(path)) from error
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        start = error.context_mark
        context = f" ({error.context} that starts on line {start.line + 1})" if start else ""
        raise CatalogError(
            f"not valid YAML: {error.problem}{context}", str(path), mark.line + 1 if mark else 1
        ) from error
    except yaml.reader.ReaderError as error:
        line = path.read_bytes().count(b"\n", 0, error.position) + 1
        raise CatalogError("not text in UTF-8", str(path), line) from error
    if not isinstance(root, MappingNode) or "version" not in _entries(root):
        raise CatalogError(f"a catalog file starts with `version: {VERSION}`", str(path), 1)
    version = _entries(root)["version"][1]
    if version.value != str(VERSION):
        raise _at(version, f"this release reads only `version: {VERSION}`")
    return root


def _entries(node: MappingNode) -> dict[str, tuple[Node, Node]]:
    """A mapping's key and value nodes by name, with those that `<<` brings in."""
    inherited: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in node.value:
        if not isinstance(key, ScalarNode):
            raise _at(key, "a key must be text")
        if key.value in own:
            first = own[key.value][0].start_mark
            raise _at(key, f"{key.value} is already given on line {first.line + 1 if first else 1}")
        if key.tag.endswith(":merge") and isinstance(value, MappingNode):
            inherited |= _entries(value)
        else:
            own[key.value] = key, value
    return inherited | own


def _merged(earlier: Node, later: Node) -> Node:
    if isinstance(earlier, MappingNode) and isinstance(later, MappingNode):
        entries = _entries(earlier)
        for name, (key, value) in _entries(later).items():
            entries[name] = key, _merged(entries[name][1], value) if name in entries else value
        return MappingNode(later.tag, list(entries.values()), later.start_mark)
    if isinstance(earlier, SequenceNode) and isinstance(later, SequenceNode):
        known = [_plain(item) for item in earlier.value]
        added = [item for item in later.value if _plain(item) not in known]
        return SequenceNode(later.tag, earlier.value + added, later.start_mark)
    return later


def _plain(node: Node, within: tuple[Node, ...] = ()) -> Any:
    if isinstance(node, ScalarNode):
        return None if node.tag.endswith(":null") else node.value
    if node in within:
        raise _at(node, "an anchor refers to itself")
    within = (*within, node)
    if isinstance(node, MappingNode):
        return {name: _plain(value, within) for name, (_, value) in _entries(node).items()}
    return [_plain(item, within) for item in node.value]
