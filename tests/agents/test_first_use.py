"""What the manual tells a new user to run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from stage import FIRST, ask_in_new_process

ROOT = Path(__file__).parents[2]


@pytest.mark.usefixtures("real_model")
def test_seed_builds_the_database_and_the_index(tmp_path: Path) -> None:
    command = [sys.executable, ROOT / "seed.py", "--home", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "6 tables are in duckdb:" in done.stdout and "100%" in done.stdout
    assert re.search(r"[1-9]\d+ entries are in the index", done.stdout)
    assert any((tmp_path / "index").rglob("chroma.sqlite3"))
    assert ask_in_new_process(FIRST, tmp_path).rows == [(2016, 940)]


def test_the_python_examples_hold(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GAOKAO_HOME", str(tmp_path))
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    code = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    script = tmp_path / "examples.py"
    script.write_text(code, "utf-8")
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "975" in done.stdout
