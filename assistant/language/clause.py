"""A stretch of tokens between two breaks, and what can be told of it alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.language.tokens import Token

ASKING = ("what", "who", "howmany", "when", "percent", "reach", "sort", "direction")
NARROWING = ("only", "drop", "not_held", "by", "instead", "outside", "suppose")
CHATTY = ("personal", "remark", "thanks", "greeting")
OPERATING = ("cmp", "bound", "most", "agg", "than", "change", "rate", "lead")
_SPOKEN_TAGS = ("v", "a", "i", "l", "d")


@dataclass(frozen=True, eq=False)
class Clause:
    tokens: Sequence[Token]

    @property
    def words(self) -> list[Token]:
        return [token for token in self.tokens if not token.has("break", "space", "quote")]

    @property
    def unknown(self) -> list[Token]:
        return [token for token in self.tokens if not token.senses or token.has("unlisted")]

    @property
    def linked(self) -> list[Token]:
        return [t for t in self.tokens if (t.is_linked and not t.is_silent) or t.has("period")]

    @property
    def asks(self) -> bool:
        words = self.words
        guesses = bool(words) and words[-1].text == "吧" and self.has("is") and bool(self.linked)
        ends_asking = guesses or (bool(words) and words[-1].has("yesno", "fragment"))
        whether = any(t.has("yesno") and len(t.text) > 1 for t in words)
        return ends_asking or whether or any(t.has(*ASKING) and not t.is_silent for t in words)

    @property
    def names_something(self) -> bool:
        return any(token.names_something for token in self.tokens)

    @property
    def is_sentence(self) -> bool:
        """Whether it says something, as a bare qualifier such as 农村户口 does not."""
        words, unknown = self.words, self.unknown
        about_oneself = self.has("remark") or (
            self.has("personal") and (len(words) > 5 or self.has("period"))
        )
        if not words or (words[-1].has("de") and not about_oneself):
            return False
        if (
            not words[-1].senses
            and next((t.has("de") for t in reversed(words) if t.senses), False)
            and not (about_oneself or self.has("is"))
        ):
            return False  # 这两所的保研率
        if words[-1].has("table") and len(words) > 2 and self.has("de") and not about_oneself:
            return False  # 不是211的宝藏学校
        a_kind = words[-1] in unknown and words[-1].text[-1] in "生族类人籍户口员"
        if len(words) <= 4 and a_kind and self.has("is") and self.has("personal"):
            return False  # 我是聋哑人
        idle = sum(token.is_silent and not token.has("de") for token in words)
        spoken = any(len(t.text) > 1 and t.tag[:1] in _SPOKEN_TAGS for t in unknown)
        long = len(words) >= 3 and sum(len(token.text) for token in words) >= 5
        return (
            self.has(*CHATTY)
            or idle >= 2
            or words[-1].text == "了"
            or (spoken and len(words) > 1)
            or (long and (idle >= 1 or not self.linked))
        )

    @property
    def is_talk(self) -> bool:
        """A looser test than `is_sentence`: something is done in it, or someone does it."""
        words = self.words
        if words[-1].has("de") and not self.has("personal", "remark"):
            return False
        describes_me = (
            len(words) <= 4 and self.has("is") and words[-1].text[-1] in "生族类人籍户口员"
        )
        acts = any(t.tag[:1] in _SPOKEN_TAGS or (t.is_silent and not t.has("de")) for t in words)
        return acts and not describes_me and sum(len(token.text) for token in words) >= 3

    def has(self, *kinds: str) -> bool:
        return any(token.has(*kinds) for token in self.tokens)
