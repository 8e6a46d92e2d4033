"""A column that only retrieval can find is offered, never assumed. A yes is remembered."""

from __future__ import annotations

from assistant.agents.state import Offer, State, Turn
from assistant.present import replies


def offer_column(words: tuple[str, ...], turn: Turn) -> State:
    catalog, retriever = turn.workspace.catalog, turn.workspace.retriever
    hits = retriever.search(turn.message)
    notice = retriever.take_notice(english=turn.language == "en")
    turn.tables += [hit.table for hit in hits]
    offer = None
    if hits:
        table = catalog.tables[hits[0].table]
        measures = [
            name for name, c in table.columns.items() if c.kind == "measure" and not c.hidden
        ]
        if column := hits[0].column or table.title or next(iter(measures), None):
            offer = Offer(
                message=turn.message, words=list(words), table=hits[0].table, column=column
            )
    if offer:
        text = replies.offer(words, offer["table"], offer["column"], catalog, turn.language)
    else:
        text = replies.unplaced(words, catalog, turn.language)
    turn.reply("clarify" if offer else "declined", "\n".join(filter(None, [text, notice])))
    return State(offer=offer)


def accept(offer: Offer, turn: Turn) -> None:
    """Remember the words that were not placed as names for what was offered."""
    workspace = turn.workspace
    table = workspace.catalog.tables.get(offer["table"])
    if table and offer["column"] in table.columns:
        for word, column in workspace.parser.names_for(
            offer["message"], offer["table"], offer["column"], turn.today
        ):
            workspace.learn(offer["table"], column, word)
