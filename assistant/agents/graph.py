"""The four agents as a graph.

template ─┬─ a new question ──────────── sql ─┐
          ├─ a fragment ──── rewrite ─── sql ─┤
          └─ new values only ─────────────────┴─ analysis
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from assistant.agents.analysis import analysis_agent
from assistant.agents.rewrite import rewrite_agent
from assistant.agents.sql import after_sql, sql_agent
from assistant.agents.state import State
from assistant.agents.template import after_template, template_agent

Graph = CompiledStateGraph[State, None, State, State]
_AGENTS = {
    "template": template_agent,
    "rewrite": rewrite_agent,
    "sql": sql_agent,
    "analysis": analysis_agent,
}


def _on_the_route(name: str, agent: Callable[[State], State]) -> Any:
    def run(state: State) -> State:
        state["turn"].route.append(name)
        return agent(state)

    return run


def build_graph(checkpointer: BaseCheckpointSaver[Any] | None) -> Graph:
    graph = StateGraph(State)
    for name, agent in _AGENTS.items():
        graph.add_node(name, _on_the_route(name, agent))
    graph.add_edge(START, "template")
    graph.add_conditional_edges(
        "template",
        after_template,
        {"rewrite": "rewrite", "sql": "sql", "analysis": "analysis", "done": END},
    )
    graph.add_edge("rewrite", "sql")
    graph.add_conditional_edges("sql", after_sql, {"analysis": "analysis", "done": END})
    return graph.compile(checkpointer=checkpointer)
