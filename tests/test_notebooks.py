"""The notebook runs from top to bottom in a real kernel."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[1] / "notebooks" / "first_conversation.ipynb"


def test_the_first_conversation(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GAOKAO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    # A python3 kernel that the user has registered may belong to another environment.
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = [output.data for output in outputs if "text/html" in output.get("data", ())]
    for data, figure in zip(shown, ("940", "975", "790.99"), strict=False):
        assert figure in data["text/plain"]
        assert f">{figure}</td>" in data["text/html"]
    assert ["<table" in data["text/html"] for data in shown] == [True] * 4 + [False, True]
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
