"""The commands as a script would use them."""

import io
import json
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, fields
from pathlib import Path

import pytest

from assistant.answer import Answer
from assistant.cli import run
from assistant.cli.failures import explain, without_passwords

FIRST = "2016年考生人数有多少？"


@dataclass
class Ran:
    status: int
    out: str
    err: str


Gaokao = Callable[..., Ran]


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def gaokao(
    shared_home: Path,
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> Gaokao:
    monkeypatch.setenv("GAOKAO_HOME", str(shared_home))
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments: str, stdin: str = "") -> Ran:
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        return Ran(run(arguments), *capsys.readouterr())

    return invoke


@pytest.fixture
def shop(tmp_path: Path) -> str:
    with closing(sqlite3.connect(tmp_path / "shop.db")) as db:
        db.execute("CREATE TABLE 商品 (名称 TEXT, 价格 REAL)")
        db.executemany("INSERT INTO 商品 VALUES (?, ?)", [("[red]茶\x1b[2J", 30), ("=米", -8)])
        db.commit()
    return f"sqlite:///{tmp_path}/shop.db"


def test_ask_continues_a_named_conversation(gaokao: Gaokao) -> None:
    assert "940" in gaokao("ask", "2016年", "考生人数", "-c", "work").out
    data = json.loads(gaokao("-c", "work", "ask", "--json", stdin="2018年呢？\n").out)
    assert set(data) == {field.name for field in fields(Answer)}
    assert 975 in data["rows"][0]
    assert data["route"] == ["template", "analysis"]


def test_conversations_are_listed_shown_and_deleted(gaokao: Gaokao) -> None:
    gaokao("ask", FIRST, "-c", "湖南 [b]")
    assert "湖南 [b]" in gaokao("conversations").out
    assert json.loads(gaokao("conversations", "list", "--json").out)[0]["turns"] == 1
    assert "940" in gaokao("conversations", "show", "湖南 [b]").out
    assert gaokao("conversations", "delete", "湖南 [b]").status == 0
    assert "湖南 [b]" not in gaokao("conversations").out


def test_ask_without_a_name_keeps_nothing(gaokao: Gaokao) -> None:
    before = gaokao("conversations").out
    assert gaokao("ask", "2018年女生考生人数").status == 0
    assert gaokao("conversations").out == before


@pytest.mark.parametrize(
    "arguments",
    [
        "nonsense",
        "batch",
        "batch missing.txt",
        "eval missing",
        "conversations show nobody",
        "conversations delete nobody",
        "ask 有多少商品 --db sqlite:///missing.db",
        "catalog --db oracle://me:hunter2@nowhere/db",
        "postgresql://me:hunter2@nowhere/db",
    ],
)
def test_a_failure_is_one_line(gaokao: Gaokao, arguments: str) -> None:
    ran = gaokao(*arguments.split())
    assert ran.status != 0
    assert (ran.out, ran.err.count("\n"), ran.err[:8]) == ("", 1, "gaokao: ")
    assert "hunter2" not in ran.err
    assert "Unexpected" not in ran.err


def test_even_a_fault_of_ours_is_one_line() -> None:
    assert explain(KeyError("x://a:b@c")) == "Unexpected KeyError: 'x://a:***@c'"


@pytest.mark.parametrize(
    "text",
    ["mysql://me:p@hunter2@db/x", "password=hunter2", "密码是 hunter2", "PASSWORD 'hunter2'"],
)
def test_passwords_are_recognised(text: str) -> None:
    assert "hunter2" not in without_passwords(text)


def test_a_piped_conversation_with_every_slash_command(gaokao: Gaokao) -> None:
    lines = [FIRST, "", "1977年呢", "/undo", "录取人数呢", "/sql", "/why", "/export", "/export"]
    lines += ["/tables", "/tables university", "/help", "/new", "退出", "2018年考生人数"]
    ran = gaokao(stdin="\ufeff" + "\r\n".join(lines))
    assert (ran.status, ran.err) == (0, "")
    replies = dict(block.split("\n", 1) for block in ("\n" + ran.out).split("\n> ")[1:])
    assert "2016" in replies["录取人数呢"].splitlines()[0]
    assert "admission_count" in replies["/sql"]
    assert "template → rewrite → sql → analysis" in replies["/why"]
    assert "score_line" in replies["/tables"]
    assert "2018年考生人数" not in replies
    assert sorted(os.listdir()) == ["gaokao-1.csv", "gaokao-2.csv"]


def test_a_pipe_goes_on_after_a_failure_and_reports_it(gaokao: Gaokao) -> None:
    ran = gaokao(stdin=f"/sql\n/why\n/export\n/nope\n/tables nope\n{FIRST}\n/new\n/sql\n")
    assert (ran.status, ran.err.count("\n")) == (1, 6)
    assert "940" in ran.out


def test_own_sql_on_an_own_database(gaokao: Gaokao, shop: str) -> None:
    ran = gaokao("--db", shop, stdin="/sql SELECT * FROM 商品\n/export 'my rows.csv'\n")
    assert r"[red]茶\x1b[2J" in ran.out
    assert "\x1b" not in ran.out
    assert "'=米,-8" in Path("my rows.csv").read_text("utf-8")


def test_catalog(gaokao: Gaokao, shop: str) -> None:
    assert gaokao("--db", shop, "catalog", "-o", "shop.yaml").out.endswith("shop.yaml\n")
    assert "价格" in Path("shop.yaml").read_text("utf-8")
    Path("notes.txt").write_text("mine")
    assert gaokao("catalog", "--db", shop, "-o", "notes.txt").status == 1
    assert Path("notes.txt").read_text() == "mine"


def test_batch(gaokao: Gaokao) -> None:
    Path("q.txt").write_text(f"{FIRST}\n2018年呢\n\n你好\n", "gbk")
    ran = gaokao("batch", "q.txt")
    assert ran.out == "3 questions: 2 answered, 1 chat. Written to q.answers.csv\n"
    assert (ran.status, ran.err.splitlines()[-1]) == (0, "Answering: 3/3")


def test_eval(gaokao: Gaokao) -> None:
    turns = [{"q": FIRST, "rows": [[940]]}, {"q": "2018年呢", "rows": [[1]]}]
    Path("suite.jsonl").write_text(json.dumps({"id": "mine", "turns": turns}))
    ran = gaokao("eval", "suite.jsonl", "--show", "5")
    assert ran.status == 0
    assert f"wrong mine: {FIRST} / 2018年呢" in ran.out
    assert "2 turns: 50.0% right, 50.0% wrong, 0.0% abstained, 0.0% crashed" in ran.out
    assert gaokao("eval", "suite.jsonl", "--min-right", "51").status == 1
    assert gaokao("eval", "suite.jsonl", "--max-wrong", "49").status == 1


def test_json_is_valid_where_the_output_cannot_hold_chinese(shared_home: Path) -> None:
    command = [sys.executable, "-m", "assistant", "ask", FIRST, "--json", "--home", shared_home]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, env=env, capture_output=True, check=True)
    assert json.loads(done.stdout)["message"] == FIRST
