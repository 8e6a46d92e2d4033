"""What one turn gives back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

Status = Literal["answered", "clarify", "no_data", "declined", "chat", "error"]


@dataclass(frozen=True)
class Answer:
    """The reply to one message, with the query and the rows that it was made from."""

    status: Status
    text: str
    message: str = ""  # what the user typed
    question: str = ""  # the standalone question as understood
    route: list[str] = field(default_factory=list)
    sql: str | None = None
    params: dict[str, Any] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)
    rows: list[tuple[Any, ...]] = field(default_factory=list)
    total_rows: int = 0  # more than len(rows) when the listing was cut at the row limit
    tables: list[str] = field(default_factory=list)  # those retrieved for the question
    parts: list[Answer] = field(default_factory=list)
    llm_calls: int = 0
    seconds: float = 0.0
