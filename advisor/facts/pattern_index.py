"""Finds the lines that match any of thousands of patterns, in one pass over a text.

A line's *shape* is the line without its digits and the letters of hexadecimal ids. A log has few distinct shapes and
fewer distinct words, and a line can match a pattern only if its shape holds the shape of each of the pattern's
literals. So the words rule out most patterns, the shapes rule out most lines, and only the rest are tried.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from advisor.facts.patterns import Pattern, is_routine

MAX_LINE = 4096  # characters read on either side of a hit, so that one enormous line costs no more than many short ones
CHUNK = 2**20  # characters searched at a time, which bounds the memory
_FIGURES = b"0123456789abcdef"
_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalpha())
_TO_SPACES = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))
_FRAGMENT = re.compile(rb"(?=( [^ ]+ ?|^[^ ]+ ?))")


class Hit(NamedTuple):
    row: int  # how many lines come before it
    offset: int  # how many characters
    line: str  # of a very long line, only what is around the match
    pattern: Pattern
    parts: dict[str, str]


class _Entry(NamedTuple):
    pattern: Pattern
    shapes: list[bytes]  # of its literals, the most telling first
    fragments: set[bytes]


class PatternIndex:
    def __init__(self, patterns: Iterable[Pattern] = ()) -> None:
        # Each pattern's text is filed under one of its words. It is parsed again only when that word is seen.
        self._by_word: dict[bytes, list[str]] = {}
        self._by_fragment: dict[bytes, list[str]] = {}  # patterns so short that no word is sure to be whole
        self._entries: dict[str, _Entry] = {}
        self._add(patterns)

    def extended(self, patterns: Iterable[Pattern]) -> PatternIndex:
        """A new index, of these patterns too."""
        index = PatternIndex()
        index._by_word, index._by_fragment = dict(self._by_word), dict(self._by_fragment)
        index._add(patterns)
        return index

    def hits(self, text: str) -> Iterator[Hit]:
        """Each match of a pattern on a line, in the order of the lines."""
        first_row = first_offset = 0
        for chunk in _chunks(text):
            shapes = _shape(chunk).split(b"\n")
            if candidates := self._candidates(chunk, set(shapes)):
                offset = first_offset
                for row, (shape, line) in enumerate(zip(shapes, chunk.split("\n")), first_row):
                    for pattern in candidates.get(shape, ()):
                        for start, window in _windows(line, pattern.anchor):
                            if (parts := pattern.match(window)) is not None:
                                yield Hit(row, offset + start, window, pattern, parts)
                    offset += len(line) + 1
            first_row += len(shapes)
            first_offset += len(chunk) + 1

    def _add(self, patterns: Iterable[Pattern]) -> None:
        entries = {pattern.text: _entry(pattern) for pattern in patterns}
        uses = Counter(fragment for entry in entries.values() for fragment in entry.fragments)
        for text, entry in entries.items():
            fragments = sorted(entry.fragments)
            if words := [fragment for fragment in fragments if _is_word(fragment)]:
                table, key = self._by_word, min(words, key=lambda word: (uses[word], -len(word))).strip()
            else:
                table, key = self._by_fragment, max(fragments, key=len, default=b"")
            table[key] = [*table.get(key, ()), text]  # a new list, since an extended index shares the old one

    def _candidates(self, text: str, shapes: set[bytes]) -> dict[bytes, list[Pattern]]:
        """The patterns that lines of each shape may match."""
        joined = b"\n".join(shapes)
        found: dict[bytes, list[Pattern]] = {}
        for pattern, (first, *others), _ in self._possible(set(joined.translate(_TO_SPACES).split())):
            position = joined.find(first)
            if position < 0 or not all(literal in text for literal in pattern.literals):
                continue
            while position >= 0:
                end = joined.find(b"\n", position)
                end = len(joined) if end < 0 else end
                shape = joined[joined.rfind(b"\n", 0, position) + 1 : end]
                if all(literal in shape for literal in others):
                    found.setdefault(shape, []).append(pattern)
                position = joined.find(first, end + 1)
        return found

    def _possible(self, words: set[bytes]) -> Iterator[_Entry]:
        """The patterns of which every word is among these."""
        spaced = b" %s " % b" ".join(words)
        texts = {text for word in words & self._by_word.keys() for text in self._by_word[word]}
        texts.update(text for fragment, filed in self._by_fragment.items() if fragment in spaced for text in filed)
        for text in sorted(texts):
            if text not in self._entries:
                self._entries[text] = _entry(Pattern(text))
            entry = self._entries[text]
            if all(part.strip() in words if _is_word(part) else part in spaced for part in entry.fragments):
                yield entry


def _shape(text: str) -> bytes:
    return text.encode(errors="replace").translate(None, _FIGURES)


def _entry(pattern: Pattern) -> _Entry:
    """A fragment is a run of letters, with a space on each side where the word is known to end there."""
    literals = sorted(pattern.literals, key=lambda literal: (is_routine(literal), -len(_shape(literal))))
    shapes = list(map(_shape, literals))
    fragments = {fragment for shape in shapes for fragment in _FRAGMENT.findall(shape.translate(_TO_SPACES))}
    return _Entry(pattern, shapes, fragments)


def _is_word(fragment: bytes) -> bool:
    return fragment.startswith(b" ") and fragment.endswith(b" ")


def _chunks(text: str) -> Iterator[str]:
    """Whole lines, without the line break between two chunks."""
    start = 0
    while (end := text.find("\n", start + CHUNK)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def _windows(line: str, anchor: str) -> Iterator[tuple[int, str]]:
    """The line, or each part of a long one that holds the anchor, with where it starts."""
    position = line.find(anchor)
    while position >= 0:
        start = max(0, position - MAX_LINE)
        yield start, line[start : position + MAX_LINE]
        position = line.find(anchor, position + MAX_LINE)
