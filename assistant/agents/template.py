"""The template agent: a message that only brings new values is bound to the last SQL and run."""

from __future__ import annotations

import hashlib

from assistant.agents import typed_sql
from assistant.agents.offers import accept
from assistant.agents.state import FORMAT, RECENT_MESSAGES, SavedTemplate, State, Turn, context_of
from assistant.language.text import language_of
from assistant.present import replies
from assistant.query.errors import Unplannable
from assistant.query.execute import Prepared
from assistant.query.lower import own_tables
from assistant.storage.passwords import holds_password

LONGEST_MESSAGE = 2000


def shape_of(prepared: Prepared) -> str:
    return hashlib.blake2b(repr(prepared.shape).encode(), digest_size=12).hexdigest()


def template_agent(state: State) -> State:
    turn, saved = state["turn"], state.get("template")
    turn.language = state.get("language", "zh")
    if not turn.is_sql:
        turn.language = language_of(turn.message[:LONGEST_MESSAGE], turn.language)
    update = State(
        format=FORMAT,
        messages=[*state.get("messages", []), turn.message[:LONGEST_MESSAGE]][-RECENT_MESSAGES:],
        language=turn.language,
        offer=None,
    )
    turn.context = context_of(state, turn.workspace)
    if problem := _problem_with(turn):
        turn.reply("declined", replies.fixed(problem, turn.language, limit=LONGEST_MESSAGE))
    if problem or turn.is_sql:
        return update
    _understand(turn, turn.message)
    assert turn.understanding
    offer = state.get("offer")
    if offer and turn.understanding.kind == "small_talk" and turn.understanding.words == ("yes",):
        accept(offer, turn)
        update["language"] = turn.language
        _understand(turn, offer["message"])
    if turn.understanding.kind == "small_talk":
        catalog, kind = turn.workspace.catalog, turn.understanding.words[0]
        text = replies.small_talk(kind, catalog, turn.language)
        turn.reply("declined" if kind in ("nothing", "too_involved") else "chat", text)
    elif saved and not saved["shape"]:
        update |= typed_sql.rebind(saved, turn)
    elif saved:
        _bind(saved, turn)
    return update


def _problem_with(turn: Turn) -> str:
    if holds_password(turn.message):
        return "password"
    if turn.is_sql:
        return ""
    if len(turn.message) > LONGEST_MESSAGE:
        return "too_long"
    return "looks_like_sql" if typed_sql.looks_like_sql(turn.message) else ""


def _understand(turn: Turn, message: str) -> None:
    workspace, last = turn.workspace, turn.context.intent
    tables = workspace.likely_tables(message, own_tables(workspace.catalog, last) if last else [])
    turn.understanding = workspace.parser.understand(message, turn.context, turn.today, tables)


def _bind(saved: SavedTemplate, turn: Turn) -> None:
    understood, executor = turn.understanding, turn.workspace.executor
    if not (understood and understood.kind == "question" and understood.intent):
        return
    if not (understood.is_follow_up and understood.only_values):
        return
    try:
        prepared = executor.prepare(understood.intent)
    except Unplannable:
        return  # the SQL agent explains it
    if shape_of(prepared) == saved["shape"]:
        turn.outcome = executor.bind(prepared, saved["sql"])


def after_template(state: State) -> str:
    turn = state["turn"]
    if turn.answer:
        return "done"
    if turn.outcome:
        return "analysis"
    return "rewrite" if turn.understanding and turn.understanding.is_follow_up else "sql"
