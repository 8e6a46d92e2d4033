"""The verdicts, the suite format, and a suite over a database of one's own."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import pytest

from assistant.answer import Answer, Status
from assistant.evaluation import SuiteError, Turn, evaluate, judge, load_suite, shares


@pytest.mark.parametrize(
    ("result", "turn", "expected"),
    [
        ([(2016, 940)], {"rows": [[940]]}, "right"),
        ([(1, 2, 3, 4, 940)], {"rows": [[940]]}, "right"),
        ([(0, 1, 2, 3, 4, 940)], {"rows": [[940]]}, "wrong"),
        ([(4.74,)], {"rows": [[4.7368]]}, "right"),
        ([(4.7,)], {"rows": [[4.7368]]}, "wrong"),
        ([("2016", "是", None)], {"rows": [[True, 2016, None]]}, "right"),
        ([("乙", 2), ("甲", 1)], {"rows": [[1, "甲"], [2, "乙"]]}, "right"),
        ([("乙", 1), ("甲", 2)], {"rows": [[1, "甲"], [2, "乙"]]}, "wrong"),
        ([("乙",), ("甲",)], {"rows": [["甲"], ["乙"]], "ordered": True}, "wrong"),
        ([("甲",), ("乙",)], {"rows": [["甲"], ["乙"]], "ordered": True}, "right"),
        ([("甲",), ("甲",)], {"rows": [["甲"]]}, "wrong"),
        ([("甲",)], {"rows": [["甲"], ["甲"]]}, "right"),
        ([("甲",), ("乙",)], {"rows": [["甲"]]}, "wrong"),
        ([(2,)], {"rows": [[1]], "or": [[[2]]]}, "right"),
        ([], {"rows": [[1]]}, "wrong"),
        ([(1,)], {"rows": []}, "wrong"),
        ([(1,)], {"expect": ["declined"]}, "wrong"),
    ],
)
def test_a_result(result: list[Any], turn: dict[str, Any], expected: str) -> None:
    assert judge(Turn(q="?", **turn), Answer("answered", "", rows=result)) == expected


@pytest.mark.parametrize(
    ("status", "turn", "expected"),
    [
        ("declined", {"expect": ["declined", "clarify"]}, "right"),
        ("chat", {"expect": ["declined"]}, "abstained"),
        ("clarify", {"rows": [[1]]}, "abstained"),
        ("no_data", {"rows": []}, "right"),
        ("error", {"expect": ["error"]}, "crashed"),
    ],
)
def test_no_result(status: Status, turn: dict[str, Any], expected: str) -> None:
    assert judge(Turn(q="?", **turn), Answer(status, "")) == expected


@pytest.mark.parametrize(("text", "expected"), [("减少1,078.0万", "right"), ("940万", "wrong")])
def test_the_sentence_must_give_the_figure(text: str, expected: str) -> None:
    answer = Answer("answered", text, rows=[(-1078,)])
    assert judge(Turn(q="?", rows=[[-1078]]), answer, check_text=True) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{oops", "Invalid JSON"),
        ('{"turns": [{"q": "a"}]}', 'turns.0: needs "rows"'),
        ('{"turns": [{"q": "a", "rows": [1]}]}', "turns.0.rows.0"),
        ('{"turns": [{"q": "a", "rows": [[1], [1, 2]]}]}', "turns.0: its rows"),
        ('{"turns": [{"q": "a", "expect": ["no"]}]}', "turns.0.expect.0"),
    ],
)
def test_a_mistake_names_its_line(tmp_path: Path, line: str, message: str) -> None:
    (tmp_path / "cases.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(SuiteError, match=f"cases.jsonl, line 2: {message}"):
        load_suite(tmp_path)


def write_suite(folder: Path, *cases: dict[str, Any]) -> Path:
    with closing(sqlite3.connect(folder / "shop.sqlite")) as db:
        db.executescript(
            "CREATE TABLE 商品 (名称 TEXT, 价格 REAL);INSERT INTO 商品 VALUES ('茶', 30), ('米', 8)"
        )
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    return folder


def test_a_suite_over_two_databases(tmp_path: Path) -> None:
    own = [{"q": "有多少商品", "sql": "SELECT count(*) FROM 商品", "tags": ["count"]}]
    bundled = [{"q": "2016年考生人数", "rows": [[940]]}, {"q": "2018年呢", "rows": [[1]]}]
    suite = load_suite(
        write_suite(tmp_path, {"db": "shop.sqlite", "turns": own}, {"turns": bundled})
    )
    outcomes = list(evaluate(suite, home=tmp_path / "home"))
    assert [(outcome.verdict, outcome.tags) for outcome in outcomes] == [
        ("right", {"count", "first turn"}),
        ("right", {"first turn"}),
        ("wrong", {"follow-up"}),
    ]
    assert round(shares(outcomes)["wrong"]) == 33


def test_gold_sql_that_fails_is_the_suites_mistake(tmp_path: Path) -> None:
    suite = load_suite(write_suite(tmp_path, {"turns": [{"q": "?", "sql": "SELECT 无 FROM 无"}]}))
    with pytest.raises(SuiteError, match="line 1: the SQL"):
        list(evaluate(suite, f"sqlite:///{tmp_path}/shop.sqlite", tmp_path / "home"))
