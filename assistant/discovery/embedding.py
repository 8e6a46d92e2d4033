"""The sentence-transformers model: loaded once, quietly, and never waited for in vain."""

from __future__ import annotations

import logging
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from assistant.errors import AssistantError

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_ANSWER_SECONDS = 5  # for the hub to say that it has the model
_STALL_SECONDS = 30  # for a download to move at all
_DOWNLOADING = (
    "正在下载向量模型，只需一次。Downloading the embedding model %(model)s, once. "
    "GAOKAO_EMBEDDING_MODEL=none does without it."
)
_loading = threading.Lock()

T = TypeVar("T")


class ModelUnavailable(AssistantError):
    """The embedding model is neither on this computer nor within reach."""


def configured_model() -> str | None:
    """A name on the hub or a folder. None when vectors are turned off."""
    name = os.environ.get("GAOKAO_EMBEDDING_MODEL", "").strip() or DEFAULT_MODEL
    return None if name.lower() == "none" else os.path.expanduser(name)


def model_identity(name: str) -> list[object]:
    """Changes when the model does, also when a folder's files are replaced."""
    folder = Path(name)
    if not folder.is_dir():
        return [name]
    return [str(folder.resolve()), max((f.stat().st_mtime_ns for f in folder.iterdir()), default=0)]


def require_model(name: str) -> SentenceTransformer:
    with _loading:
        model = _model_or_reason(name)
    if isinstance(model, str):
        raise ModelUnavailable(model)
    return model


def embed(name: str, texts: Sequence[str]) -> list[Sequence[float]]:
    model = require_model(name)
    return list(
        model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False).tolist()
    )


@cache
def _model_or_reason(name: str) -> SentenceTransformer | str:
    """A failure is cached too, so that only one question of a process waits for it."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    try:
        return _load(name, local=True) if Path(name).is_dir() else _from_hub(name)
    except Exception as error:  # the hub, torch and each file format have errors of their own
        return str(error).strip().partition("\n")[0][:160] or type(error).__name__


def _from_hub(name: str) -> SentenceTransformer:
    import huggingface_hub as hub
    from huggingface_hub import constants

    if os.path.isabs(name) or name.startswith("."):
        raise FileNotFoundError("there is no such folder")
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    name = name if "/" in name else f"sentence-transformers/{name}"
    if isinstance(hub.try_to_load_from_cache(name, "config.json"), str):
        with suppress(OSError, ValueError):  # an interrupted download, which goes on below
            return _load(name, local=True)
    # Asked before torch is imported, which alone takes longer than this wait.
    url = hub.hf_hub_url(name, "config.json")
    _watched(lambda: hub.get_hf_file_metadata(url, timeout=_ANSWER_SECONDS), _ANSWER_SECONDS)
    # A warning, because that reaches standard error even where logging is not set up.
    logging.getLogger(__name__).warning(_DOWNLOADING, {"model": name})
    _import_quietly()
    folder = Path(constants.HF_HUB_CACHE, "models--" + name.replace("/", "--"))
    return _watched(lambda: _load(name, local=False), _STALL_SECONDS, lambda: _size(folder))


def _import_quietly() -> type[SentenceTransformer]:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    for library in ("sentence_transformers", "transformers"):
        logging.getLogger(library).setLevel(logging.ERROR)
    return SentenceTransformer


def _load(name: str, *, local: bool) -> SentenceTransformer:
    return _import_quietly()(name, device="cpu", local_files_only=local)


def _size(folder: Path) -> int:
    total = 0
    for file in folder.glob("blobs/*"):
        with suppress(FileNotFoundError):  # renamed as it was completed
            total += file.stat().st_size
    return total


def _watched(work: Callable[[], T], seconds: float, progress: Callable[[], int] = lambda: 0) -> T:
    """Give up on `work` once it makes no progress. The hub's own time-outs retry for minutes."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    reached = progress()
    threading.Thread(target=run, daemon=True).start()  # an executor would be joined at exit
    while not wait([outcome], seconds).done:
        if reached == (reached := progress()):
            raise TimeoutError("the model hub does not answer")
    return outcome.result()
