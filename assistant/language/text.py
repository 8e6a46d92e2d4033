"""Text as it is matched: simplified, half-width and lower-case."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from typing import Any

import opencc

_CHINESE = re.compile("[一-鿿]")
_WORD = re.compile("[a-z]{2,}")


@cache
def _simplifier() -> Any:
    return opencc.OpenCC("t2s")


def normalise(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("’", "'").lower()
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return text if text.isascii() else str(_simplifier().convert(text))


def language_of(text: str, otherwise: str = "zh") -> str:
    """English if English words outweigh the Chinese; a bare year says nothing either way."""
    chinese, english = len(_CHINESE.findall(text)), len(_WORD.findall(text.lower()))
    if not chinese and not english:
        return otherwise
    return "en" if english > chinese else "zh"


def is_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def tagged(text: str) -> list[tuple[str, str]]:
    """Dictionary words with their parts of speech. Unknown words fall into characters."""
    import rjieba  # loads its dictionary

    return list(rjieba.tag(text, False))
