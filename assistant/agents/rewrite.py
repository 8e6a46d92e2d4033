"""The rewrite agent: a fragment and its context become one standalone question."""

from __future__ import annotations

from assistant.agents.names import narrow_to_reply
from assistant.agents.state import State
from assistant.present.describe import describe


def rewrite_agent(state: State) -> State:
    """The parser has ranked the readings by how they merge; here the best becomes the question."""
    turn = state["turn"]
    narrow_to_reply(turn)
    if turn.understanding and turn.understanding.intent:
        turn.question = describe(turn.understanding.intent, turn.workspace.catalog, turn.language)
    return State()
