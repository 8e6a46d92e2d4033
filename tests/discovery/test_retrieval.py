import os
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.catalog.files import bundled_catalog
from assistant.catalog.model import Catalog, Column, Table
from assistant.discovery.retrieval import Retriever

NAME, MEASURE = Column("name"), Column("measure")
WORLD = Catalog(
    {
        "airports": Table({"name": NAME, "passengers": MEASURE}),
        "buildings": Table({"name": NAME, "height": MEASURE, "floors": MEASURE}),
        "employees": Table({"name": NAME, "salary": MEASURE, "age": MEASURE}),
        "rivers": Table({"name": Column("name", values=("Nile", "黄河")), "length": MEASURE}),
        "volcanoes": Table({"name": NAME, "height": MEASURE}),
        "t9": Table({"c1": NAME, "c2": MEASURE}, description="医院接诊的患者", aliases=("门诊",)),
        "secrets": Table({"name": NAME}, hidden=True),
    }
)


@pytest.fixture(autouse=True)
def default_model(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("GAOKAO_EMBEDDING_MODEL", raising=False)


@pytest.fixture
def retriever(tmp_path: Path) -> Retriever:
    retriever = Retriever(WORLD, tmp_path)
    if not retriever.build():
        # CI must not pass without the model; a laptop without a network may.
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(retriever.take_notice()))
    return retriever


def run_python(code: str, home: Path, **environment: str) -> subprocess.CompletedProcess[str]:
    start = (
        "import sys, pathlib\n"
        "from assistant.catalog.files import bundled_catalog\n"
        "from assistant.discovery.retrieval import Retriever\n"
        "r = Retriever(bundled_catalog(), pathlib.Path(sys.argv[1]))\n"
    )
    command = [sys.executable, "-c", start + code, str(home)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("the highest volcano", ["volcanoes"]),
        ("ＳＡＬＡＲＩＥＳ", ["employees"]),
        ("黄河有多长", ["rivers"]),
        ("门诊量", ["t9"]),
        ("secrets", []),
        ("😀", []),
    ],
)
def test_tables_by_name(tmp_path: Path, question: str, first: list[str]) -> None:
    assert Retriever(WORLD, tmp_path).tables_by_name(question, limit=1) == first


def test_names_need_nothing_heavy(tmp_path: Path) -> None:
    code = "r.tables_by_name('分数线'); print({'chromadb', 'torch'} & sys.modules.keys())"
    assert run_python(code, tmp_path).stdout == "set()\n"


def test_meaning_crosses_languages_and_wordings(retriever: Retriever, tmp_path: Path) -> None:
    hit = retriever.search("哪座火山最高")[0]
    assert (hit.table, hit.column) == ("volcanoes", "height")
    hit = retriever.search("谁的工资最多")[0]
    assert (hit.table, hit.column) == ("employees", "salary")
    assert not retriever.tables_by_name("多少人生病去看大夫")
    assert retriever.search("多少人生病去看大夫")[0].table == "t9"
    assert "secrets" not in [hit.table for hit in retriever.search("secrets", limit=9)]
    hits = Retriever(bundled_catalog(), tmp_path).search("cutoff marks needed to get in")
    assert hits[0].table == "score_line"


def test_only_what_changed_is_embedded_again(retriever: Retriever, tmp_path: Path) -> None:
    steps: list[tuple[int, int]] = []
    size = Retriever(WORLD, tmp_path).build(lambda *step: steps.append(step))
    assert steps == [(size, size)]
    tables = WORLD.tables | {"t9": replace(WORLD.tables["t9"], description="果园里采摘的苹果")}
    changed = Retriever(Catalog(tables), tmp_path)
    changed.build(lambda *step: steps.append(step))
    assert steps[1:] == [(size - 1, size), (size, size)]
    assert changed.search("fruit harvest")[0].table == "t9"
    assert retriever.search("多少人生病去看大夫")[0].table == "t9"


@pytest.mark.usefixtures("retriever")
def test_a_damaged_index_is_rebuilt_quietly_and_offline(tmp_path: Path) -> None:
    home = tmp_path / "other"
    Retriever(bundled_catalog(), home).build()
    for file in home.glob("index/**/*.*"):
        file.write_bytes(b"damaged" * 100)
    code = "print(r.search('cutoff marks needed to get in')[0].table, r.take_notice())"
    with socket.create_server(("127.0.0.1", 0)) as hub:
        done = run_python(code, home, HF_ENDPOINT=f"http://127.0.0.1:{hub.getsockname()[1]}")
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()
    assert done.stdout == "score_line None\n"


@pytest.mark.parametrize("model", ["none", "/no/such/folder"])
def test_without_a_model(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, model: str) -> None:
    monkeypatch.setenv("GAOKAO_EMBEDDING_MODEL", model)
    retriever = Retriever(WORLD, tmp_path)
    hit = retriever.search("length of rivers")[0]
    assert (hit.table, hit.column) == ("rivers", "length")
    assert (model in (retriever.take_notice() or "")) == (model != "none")
    assert retriever.build() == 0 and retriever.search("rivers")
    assert retriever.take_notice() is None


def test_a_hub_that_never_answers(tmp_path: Path) -> None:
    code = "print(r.search('分数线')[0].table, r.take_notice(english=True))"
    with socket.create_server(("127.0.0.1", 0)) as hub:
        address = f"http://127.0.0.1:{hub.getsockname()[1]}"
        done = run_python(code, tmp_path, HF_ENDPOINT=address, HF_HUB_CACHE=str(tmp_path / "hub"))
    assert done.stdout.startswith("score_line The embedding model")


def test_a_download_is_announced_once(tmp_path: Path) -> None:
    code = (
        "import huggingface_hub\n"
        "from assistant.discovery import embedding\n"
        "huggingface_hub.get_hf_file_metadata = lambda *_, **__: None\n"
        "embedding._import_quietly = embedding._load = lambda *_, **__: None\n"
        "sys.stderr = sys.stdout\n"
        "for _ in range(2): embedding.require_model(embedding.DEFAULT_MODEL)"
    )
    done = run_python(code, tmp_path, HF_HUB_CACHE=str(tmp_path / "hub"))
    assert done.stdout.count("Downloading the embedding model") == 1
