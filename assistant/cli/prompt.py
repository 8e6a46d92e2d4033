"""Reading messages at a terminal, with line editing, completion and a history."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory
from prompt_toolkit.shortcuts import CompleteStyle

from assistant.cli.failures import without_passwords
from assistant.cli.output import PROMPT


class PrivateHistory(FileHistory):
    """A file that only its owner can read, and that leaves out any line with a password."""

    def __init__(self, path: Path) -> None:
        os.close(os.open(path, os.O_CREAT | os.O_APPEND | os.O_WRONLY, 0o600))
        path.chmod(0o600)
        super().__init__(path)

    def store_string(self, string: str) -> None:
        if without_passwords(string) == string:
            with suppress(OSError, UnicodeError):  # not worth losing the question for
                super().store_string(string)


def typed_messages(history: Path, commands: Iterable[str]) -> Iterator[str]:
    """Until Ctrl-D. Ctrl-C clears the line."""
    session: PromptSession[str] = PromptSession(
        [("bold", PROMPT)],
        history=PrivateHistory(history),
        completer=WordCompleter(list(commands), sentence=True),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
