"""What the tests of whole conversations share."""

import json
import subprocess
import sys
from pathlib import Path

from assistant.answer import Answer
from assistant.evaluation import load_suite
from assistant.storage.address import Address

SUITE = load_suite(Path(__file__).parents[2] / "benchmarks" / "suites" / "gaokao")
CONVERSATIONS = [[turn.q for turn in case.turns] for case in SUITE.cases.values()]
FIRST = "2016年考生人数有多少？"


def write(url: str, *statements: str) -> None:
    with Address(url).engine().begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def ask_in_new_process(question: str, home: Path, *options: str) -> Answer:
    command = [sys.executable, "-m", "assistant", "ask", question, "--json", "--home", str(home)]
    done = subprocess.run([*command, *options], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return Answer.from_dict(json.loads(done.stdout))


def files_holding(text: str, folder: Path) -> list[Path]:
    return [f for f in folder.rglob("*") if f.is_file() and text.encode() in f.read_bytes()]
