"""Any exception as one line that is safe to show."""

from __future__ import annotations

import re

from typer import TyperException

from assistant.errors import AssistantError
from assistant.storage.passwords import masked

# Wider than `masked`, since hiding too much here costs no answer.
_AS_SETTING = re.compile(
    r"((?:password|passwd|pwd|secret|token|api_?key|密码|口令)['\"]?\s*(?:[=:：是为]|(?=')))\s*\S+",
    re.IGNORECASE,
)


def without_passwords(text: str) -> str:
    return _AS_SETTING.sub(r"\1***", masked(text))


def explain(error: Exception) -> str:
    if isinstance(error, AssistantError):
        return one_line(str(error))
    if isinstance(error, TyperException):
        command = getattr(getattr(error, "ctx", None), "command_path", "gaokao")
        text = f"{error.format_message()} (see {command} --help)"
    elif isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    else:
        text = f"Unexpected {type(error).__name__}: {error}"
    # These quote what they were given, which may be a URL typed in the wrong place.
    return one_line(without_passwords(text))


def one_line(text: str) -> str:
    from assistant.present.tables import printable  # which brings rich, so not for --help

    return printable(" ".join(text.split()))
