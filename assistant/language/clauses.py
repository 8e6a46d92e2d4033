"""Which words must be accounted for: the question's own, but not those of an aside."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from assistant.language.lexicon import Lexicon
from assistant.language.tokens import Sense, Token
from assistant.language.vocabulary import thesaurus

_ASKING = ("what", "who", "howmany", "when", "percent", "reach", "sort", "direction")
_NARROWING = ("only", "drop", "not_held", "by", "instead", "outside")
_CONNECTING = ("v", "vn", "vd", "vg", "d", "ad", "p", "c", "r", "f", "q", "zg", "u", "y", "e")
_FILLER = (Sense("filler"),)
IDLE = 1.0  # the cost of passing over a word that is part of some name


def in_clauses(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """The tokens with asides set aside. Those left without a sense were not placed."""
    clauses = _split(_unknown_names(_with_literals(tokens), lexicon))
    asides = [_is_aside(clause, clauses, lexicon) for clause in clauses]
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
    return not token.is_silent and any(
        s.kind in ("field", "table", "hint") and s.share > 0.6 for s in token.senses
    )


def _any(tokens: Sequence[Token], *kinds: str) -> bool:
    return any(token.has(*kinds) for token in tokens)


def _is_aside(clause: Sequence[Token], clauses: Sequence[Sequence[Token]], lexicon: Lexicon) -> bool:
    words = [token for token in clause if not token.has("break", "space", "quote")]
    others = [token for other in clauses if other is not clause for token in other]
    if not words or _any(words, "not_held"):
        return False
    linked = [t for t in words if (t.is_linked and not t.is_silent) or t.has("num", "period")]
    others_name = any(_names_something(t) or t.has("cue", "value") for t in others)
    asks = any(t.has(*_ASKING) and not t.is_silent for t in words) or words[-1].has("fragment")
    if _any(words, "remark") and others_name and not any(t.has("value", "period") or _names_something(t) for t in linked):
        return True
    if asks or _any(words, *_NARROWING):
        return False
    if not linked:
        return _is_remark(words)
    if _any(words, "ask") or words[-1].has("yesno"):
        return False
    chatty = _any(words, "personal", "remark", "thanks", "greeting")
    unknown = not all(token.senses for token in words)
    others_ask = _any(others, *_ASKING, "ask", "yesno", "fragment") or any(map(_names_something, others))
    if not any(map(_names_something, words)):
        return chatty and (unknown or _any(words, "remark") or (others_ask and not _any(words, "cmp", "most", "agg")))
    # It names a column or a table, so the rest of the message must have a subject of its own.
    if not (others_ask and others_name) or _any(words, "cmp", "bound"):
        return False
    if lexicon.catalog.curated:
        return chatty and any(_names_something(t) or t.has("cue") or _is_figure_value(t, lexicon) for t in others)
    return (chatty or unknown) and not words[-1].has("de") and (unknown or _any(words, "remark"))


def _is_figure_value(token: Token, lexicon: Lexicon) -> bool:
    tables = lexicon.catalog.tables
    return any(s.kind == "value" and tables[s.value.column.table].series for s in token.senses)


def _is_remark(words: Sequence[Token]) -> bool:
    """A clause that names nothing. A bare noun, or anything before 的, narrows the question."""
    unknown = [token for token in words if not token.senses]
    if _any(words, "remark") or all(t.is_silent or t.has("not") for t in words) and _any(words, "not"):
        return True
    if not unknown or words[-1].has("de"):
        return False
    if _any(words, "personal", "thanks", "greeting"):
        return not (words[-1] in unknown and _any(words, "is") and len(words) <= 4)  # 我是聋哑人
    says_something = any(len(t.text) > 1 and t.tag[:1] in ("v", "a", "i", "l") for t in unknown)
    known = sum(1 for token in words if token.senses)
    return len(words) > 1 and (known >= 2 or says_something) and (known >= 3 or words[-1].tag[:1] not in ("n", "j", "b"))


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
    tokens, curated = list(clause), lexicon.catalog.curated
    for at, token in enumerate(clause):
        before, after = clause[:at], clause[at + 1 :]
        if token.senses:
            partial = token.is_linked and all(s.share < 1 or s.cost for s in token.senses)
            if partial and (token.has("table") or _only_connects(token, before, after)):
                tokens[at] = replace(token, senses=(*token.senses, Sense("idle", cost=IDLE)))
        elif _says_nothing(token, before, after) or _names_the_year(before, after):
            tokens[at] = replace(token, senses=_FILLER)
        elif not curated and _only_connects(token, before, after):  # or 缺考 would pass
            tokens[at] = replace(token, senses=_FILLER)
    return tokens


def _says_nothing(word: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """A particle in dialect, or the verb that opens a request: 请测算2020年…"""
    run = [word, *takewhile(lambda t: not t.senses, reversed(before)), *takewhile(lambda t: not t.senses, after)]
    if all(thesaurus().empty.issuperset(token.text) for token in run):
        return True
    placed = [token for token in before if token.senses]
    if len(run) <= 2 and len(placed) > 1 and placed[-1].text in ("这", "那") and placed[-2].has("value", "period"):
        return True  # 大连那旮旯
    opens = len(run) == 1 < len(word.text) and word.tag == "v" and all(t.is_silent for t in before)
    following = next((token for token in after if not token.has("filler", "quote")), None)
    return opens and following is not None and following.has("period", "everything", "recent", "years", "each")


def _names_the_year(before: Sequence[Token], after: Sequence[Token]) -> bool:
    """08年奥运会那年"""
    preceding = next((t for t in reversed(before) if t.senses), None)
    following = next((t for t in after if t.senses), None)
    return bool(preceding and following and preceding.has("period") and following.has("ref"))


def _only_connects(word: Token, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """The verb of 路遥写的书 links two placed things; that of 退货的订单 is itself a condition."""
    acts = word.tag in _CONNECTING or (len(word.text) == 2 and after and after[0].text in ("了", "过", "于"))
    if not acts or any(c in word.text for c in "不没未非无"):
        return False
    following = next((t for t in after if not t.has("filler", "quote")), None)
    modifies = following is not None and (following.has("de") or _names_something(following))
    subjects = ("ref", "what", "who", "when", "none", "howmany", "num")
    return not modifies or any(t.is_linked and not t.is_silent or t.has(*subjects) for t in before)


def _with_literals(tokens: Sequence[Token]) -> list[Token]:
    """In 名字里带“交通”的, 交通 is text to look for, whatever else it may mean."""
    for at, token in enumerate(tokens):
        earlier = [t for t in tokens[:at] if not t.has("filler")][-1:]
        of_a_name = earlier and (earlier[0].has("names") or (earlier[0].has("field") and token.has("contains")))
        if of_a_name and (token.has("contains") or (token.has("has") and tokens[at - 1].text in "里中")):
            rest = [t for t in takewhile(lambda t: not t.has("de", "break"), tokens[at + 1 :])]
            text = "".join(t.text for t in rest if not t.has("quote")).removesuffix("字").removesuffix("两个")
            if text and len(rest) < len(tokens) - at - 1:
                literal = Token(text, rest[0].start, rest[-1].end, (Sense("literal", text),))
                return [*tokens[:at], literal, *tokens[at + 1 + len(rest) :]]
    return list(tokens)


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
