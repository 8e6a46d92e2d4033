"""The `gaokao` command: thin shells over the Python interface."""

from __future__ import annotations

import gc
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from assistant.cli.failures import explain


def main() -> NoReturn:
    # One character that the terminal cannot encode or decode should not cost the answer.
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    # The imports make many objects and no garbage. Searching them, as they are made and again at
    # exit, would take a fifth of a single question's time.
    gc.set_threshold(200_000)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run one command and give its exit status. Any failure is one line on standard error."""
    try:
        from assistant.cli.commands import app

        return int(app(list(arguments), prog_name="gaokao", standalone_mode=False) or 0)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        print(f"gaokao: {explain(error)}", file=sys.stderr)
        return int(getattr(error, "exit_code", 1))
