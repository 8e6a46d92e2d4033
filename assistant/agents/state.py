"""What the agents share. It is plain, versioned data, and it does not grow with the turns."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, TypedDict

from langgraph.channels import UntrackedValue

from assistant.agents.workspace import Workspace
from assistant.answer import Answer, Status
from assistant.errors import AssistantError
from assistant.language.context import Context
from assistant.language.parser import Understanding
from assistant.query.execute import Outcome
from assistant.query.tree import Col, Node, find

FORMAT = 1
RECENT_MESSAGES = 6

Names = dict[str, str | None]  # a word's column, or None if it names the table


@dataclass
class Turn:
    """What the agents hand each other within one turn. It is never stored."""

    message: str
    workspace: Workspace
    today: date
    is_sql: bool = False
    language: str = "zh"
    context: Context = field(default_factory=Context)
    understanding: Understanding | None = None
    question: str = ""  # standalone
    outcome: Outcome | None = None
    tables: list[str] = field(default_factory=list)
    route: list[str] = field(default_factory=list)
    answer: Answer | None = None

    def reply(self, status: Status, text: str, **details: Any) -> None:
        self.answer = Answer(
            status, text, self.message, self.question, self.route, tables=self.tables, **details
        )


class SavedTemplate(TypedDict):
    sql: str
    params: dict[str, Any]
    shape: str  # a digest of the query that it was compiled from; empty for typed SQL


class Offer(TypedDict):
    """Names that only retrieval could place, waiting for a yes."""

    message: str
    context: Any  # the one that the message was asked in, through `dump`
    table: str
    names: Names


class State(TypedDict, total=False):
    format: int
    messages: list[str]
    language: str
    context: Any  # the last question's Intent and what its result listed, through `dump`
    template: SavedTemplate | None
    tables: list[str]
    offer: Offer | None
    turn: Annotated[Turn, UntrackedValue(Turn)]


def dump(value: Any) -> Any:
    """A node as plain data. Its class's name and its fields' names are the stored format."""
    if isinstance(value, Node):
        return {"node": type(value).__name__} | {k: dump(v) for k, v in vars(value).items()}
    return [dump(item) for item in value] if isinstance(value, tuple) else value


def load(data: Any) -> Any:
    if isinstance(data, dict):
        kind = next(kind for kind in Node.__subclasses__() if kind.__name__ == data["node"])
        return kind(**{name: load(value) for name, value in data.items() if name != "node"})
    return tuple(map(load, data)) if isinstance(data, list) else data


def context_of(state: State, workspace: Workspace) -> Context:
    if state.get("format", FORMAT) > FORMAT:
        raise AssistantError("This conversation was kept by a newer version of gaokao-assistant.")
    return known_context(state.get("context"), workspace)


def known_context(data: Any, workspace: Workspace) -> Context:
    """A stored context, unless it speaks of columns that this database does not have."""
    context: Context = load(data) or Context()
    tables = workspace.catalog.tables
    known = all(c.table in tables and c.name in tables[c.table].columns for c in find(Col, context))
    return context if known else Context(lost=True)
