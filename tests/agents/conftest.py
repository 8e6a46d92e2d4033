import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from assistant import Assistant
from assistant.discovery.embedding import DEFAULT_MODEL, ModelUnavailable, require_model


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("GAOKAO_DB", raising=False)
    monkeypatch.setenv("GAOKAO_EMBEDDING_MODEL", "none")


@pytest.fixture
def real_model(plain_environment: None, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("GAOKAO_EMBEDDING_MODEL")
    try:
        require_model(DEFAULT_MODEL)
    except ModelUnavailable as error:
        # CI must not pass without the model; a laptop without a network may.
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def bot(shared_home: Path) -> Iterator[Assistant]:
    """Over the bundled figures. Tests share its home, so they teach it no names."""
    with Assistant(home=shared_home) as assistant:
        yield assistant
