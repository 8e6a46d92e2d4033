"""The rewrite agent: a fragment and its context become one standalone question."""

from __future__ import annotations

from assistant.agents.names import settle_name
from assistant.agents.state import State


def rewrite_agent(state: State) -> State:
    """The parser weighs each reading by its merge, so what is left is what needs the data."""
    settle_name(state["turn"])
    return State()
