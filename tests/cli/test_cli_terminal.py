"""A conversation through a real terminal."""

import os
import signal
import stat
import sys
from pathlib import Path
from typing import Any

import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

READY = "\x1b[?2004h"  # the line editor turns on bracketed paste when it starts to read
ENDLESS = "/sql SELECT sum((a.score + b.score + c.score + d.score) % 7) FROM " + ", ".join(
    f"score_line {name}" for name in "abcd"
)


def heed_ctrl_c() -> None:
    """Tests started as a shell's background job ignore it, and a child would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def start(home: Path, *arguments: str) -> Any:
    env = os.environ | {"GAOKAO_HOME": str(home), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = ["-m", "assistant", *arguments]
    child = pexpect.spawn(
        sys.executable, command, env=env, encoding="utf-8", timeout=60, preexec_fn=heed_ctrl_c
    )
    child.delaybeforesend = None
    return child


def reply(child: Any, keys: str) -> str:
    """Press the keys, and give what is printed before the next prompt."""
    child.send(keys)
    child.expect_exact(READY)
    assert "Traceback" not in child.before
    return str(child.before)


def leave(child: Any, keys: str) -> str:
    child.send(keys)
    child.expect(pexpect.EOF)
    assert child.wait() == 0
    return str(child.before)


def test_a_conversation_and_its_resumption(tmp_path: Path) -> None:
    child = start(tmp_path, "-c", "mine")
    assert "/help" in reply(child, "")
    # Ctrl-A, then the year: the line can be edited.
    assert "940" in reply(child, "考生人数有多少？\x012016年\r")
    reply(child, "half a thought\x03")

    child.send(ENDLESS + "\r")
    child.expect("[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]")  # the spinner
    child.expect("[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]")
    assert "已取消" in reply(child, "\x03")

    assert "975" in reply(child, "2018年呢？\r")
    assert "template → analysis" in reply(child, "/wh\t\r")
    reply(child, "/tables postgresql://me:hunter2@db/x\r")
    assert "gaokao -c mine" in leave(child, "退出\r")

    history = tmp_path / "history"
    assert stat.S_IMODE(history.stat().st_mode) == 0o600
    assert "2018年呢？" in history.read_text("utf-8")
    assert "hunter2" not in history.read_text("utf-8")

    child = start(tmp_path, "-c", "mine")
    assert "2018" in reply(child, "")
    assert "790.99" in reply(child, "录取人数呢？\r")
    child.send("\x1b[A" * 2)  # past that question, to the last line of the earlier process
    child.expect_exact("退出")
    leave(child, "\x15\x04")
