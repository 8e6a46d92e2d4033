"""Which words must be accounted for: the question's own, but not those of an aside."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from assistant.language.lexicon import Lexicon
from assistant.language.tokens import Sense, Token

_ASKING = ("what", "who", "howmany", "when", "percent", "reach", "ask", "sort", "direction")
_NARROWING = ("only", "drop", "not_held", "by", "instead", "outside")
_FILLER = (Sense("filler"),)


def in_clauses(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """The tokens with asides set aside. Those left without a sense were not placed."""
    clauses = _split(_unknown_names(tokens, lexicon))
    asides = [_is_aside(clause, clauses) for clause in clauses]
    if all(aside or not _has_content(c) for aside, c in zip(asides, clauses, strict=True)):
        # Nothing else was said, so a remark that names something is the question after all.
        asides = [a and not any(t.is_linked or t.has("period") for t in c) for a, c in zip(asides, clauses, strict=True)]
    result: list[Token] = []
    sentence = 0
    for clause, aside in zip(clauses, asides, strict=True):
        for token in _background(clause) if aside else _excused(clause, lexicon):
            result.append(replace(token, clause=sentence))
            sentence += token.has("break")
    return result


def _split(tokens: Sequence[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        if token.has("ask") and any(not t.is_silent for t in clauses[-1]):
            clauses.append([])
        clauses[-1].append(token)
        if token.has("break", "space"):
            clauses.append([])
    return [clause for clause in clauses if clause]


def _has_content(clause: Sequence[Token]) -> bool:
    return any(t.senses and not t.is_silent and not t.has("break") for t in clause)


def _names_something(token: Token) -> bool:
    return not token.is_silent and any(s.kind in ("field", "table") and s.share > 0.6 for s in token.senses)


def _is_aside(clause: Sequence[Token], clauses: Sequence[Sequence[Token]]) -> bool:
    words = [token for token in clause if not token.has("break", "space")]
    unknown = [token for token in words if not token.senses]
    chatty = any(token.has("personal", "remark", "thanks", "greeting") for token in words)
    if not words or any(token.has("not_held") for token in words):
        return False
    if not any(token.is_linked and not token.is_silent or token.has("num", "period") for token in words):
        if any(token.has("howmany", "what", "when", "who", "fragment", "only") for token in words):
            return any(t.has("remark") for t in words) and any(_names_something(t) or t.has("cue") for c in clauses if c is not clause for t in c)
        if words[-1].has("de") or (unknown and words[-1].has("yesno") and not chatty):
            return False
        # A bare noun narrows the question; a remark is a sentence of its own.
        sentence = sum(len(t.text) for t in words) >= 5 and sum(t.is_silent for t in words) >= 2
        narrows = any(token.has(*_NARROWING) for token in words)
        return bool(unknown) and not narrows and (chatty or sentence) or (
            any(token.has("remark") for token in words) and not narrows and len(clauses) > 1
        )
    remark = any(token.has("remark") for token in words)
    others_name = any(t.is_linked and not t.is_silent for other in clauses if other is not clause for t in other)
    if any(map(_names_something, words)) and not others_name:
        return False
    if remark and others_name and not any(_names_something(t) or t.has("ask", "what", "value", "period") for t in words):
        return True
    if any(token.has(*_ASKING, *_NARROWING) for token in words) or words[-1].has("yesno", "fragment"):
        return False
    others_ask = any(t.has(*_ASKING, "yesno", "fragment") or _names_something(t) for other in clauses if other is not clause for t in other)
    if unknown or remark:
        return chatty
    if others_ask and words[0].has("personal") and any(t.has("is") for t in words[1:2]):
        return True  # 我是复读生
    return chatty and others_ask and not any(t.has("cmp", "most", "agg") or _names_something(t) for t in words)


def _background(clause: Sequence[Token]) -> list[Token]:
    """An aside's places, years and numbers may still be what the question leaves unsaid."""
    kept = []
    for token in clause:
        senses = tuple(s for s in token.senses if s.kind in ("value", "period", "num", "shift"))
        if token.has("break"):
            kept.append(token)
        elif senses and not token.is_silent:
            kept.append(replace(token, senses=senses, soft=True))
    return kept


def _excused(clause: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """Pass over the unknown words that only describe or connect what was placed."""
    tokens = list(clause)
    for at, token in enumerate(tokens):
        if token.senses:
            continue
        before, after = tokens[:at], tokens[at + 1 :]
        following = next((t for t in after if t.senses), None)
        preceding = next((t for t in reversed(before) if t.senses), None)
        names_the_year = preceding and preceding.has("period") and following and following.has("ref")
        if names_the_year or (not lexicon.catalog.curated and _only_connects(token, before, after)):
            tokens[at] = replace(token, senses=_FILLER)
    return tokens


def _only_connects(word: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """The verb of 路遥写的书 links two placed things; that of 退货的订单 is itself a condition."""
    if word.tag not in ("v", "vn", "vd", "vg", "d", "ad", "p", "c", "r", "f", "q", "m", "zg", "u", "y", "e"):
        return False
    if any(c in word.text for c in "不没未非无"):
        return False
    following = next((t for t in after if not t.has("filler", "quote")), None)
    modifies = following is not None and (following.has("de") or (following.is_linked and not following.has("value")))
    has_argument = any(t.is_linked or t.has("ref", "period", "num", "what", "who", "when", "none", "howmany") for t in before)
    return has_argument or not modifies


def _unknown_names(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """湖北大学 is one name, though not a listed one, and not the universities of 湖北."""
    result: list[Token] = []
    for at, token in enumerate(tokens):
        rest = "".join(t.text for t in tokens[at + 1 : at + 3])
        ending = next((e for e in lexicon.name_endings if rest.startswith(e)), None)
        place = token.has("value") and not token.is_silent and len(token.text) > 1 and not token.text.endswith("类")
        listing = any(t.has("what", "howmany", "count") for t in tokens[max(0, at - 2) : at] + tokens[at + 2 : at + 4])
        if ending and place and not listing and token.text.isalpha() and not token.text.isascii():
            result.append(replace(token, text=token.text + ending, senses=(Sense("not_held"),)))
        else:
            result.append(token)
    return result
