"""A Reading and its context to a standalone Intent: a new question, or an edit of the last."""

from __future__ import annotations

from dataclasses import replace

from assistant.language.merge import conditions, figures, finish, outputs, pointers
from assistant.language.merge.meeting import Meeting, NoAntecedent
from assistant.language.merge.standalone import is_complete, standalone
from assistant.query.intent import Intent

__all__ = ["Meeting", "NoAntecedent", "is_complete", "merge"]


def merge(meeting: Meeting) -> Intent:
    intent = standalone(meeting) if is_complete(meeting) else _edited(meeting)
    return finish.finished(meeting, intent)


def _edited(meeting: Meeting) -> Intent:
    if meeting.context.lost:
        raise NoAntecedent
    meeting = replace(meeting, new=figures.in_context(meeting))
    intent = meeting.old
    for edit in (
        pointers.follow,
        conditions.withdraw,
        conditions.add,
        conditions.move_in_time,
        outputs.edit,
        pointers.supply_second_figure,
        conditions.drop_misfits,
    ):
        intent = edit(meeting, intent)
    return intent
