"""Text with `{expression}` placeholders, filled with a subject's values."""

from __future__ import annotations

import math
import re
import shlex
from typing import Any, Callable

from advisor.engine.language.nodes import Node, Scope
from advisor.engine.language.operators import ExpressionError
from advisor.facts.model import Subject, Unnamed
from advisor.facts.units import DIMENSIONS, show
from advisor.formats.regex import regex

# `{{.Name}}`, `${HOME}`, `{"key": 1}`, `{}` and `{ print $1 }` belong to other languages and are left alone.
_PLACEHOLDER = regex(r"""(?<![{$])\{((?:[A-Za-z0-9$(]|(?:'[^{}']*'|"[^{}"]*") if )[^{}]*?)(?::([a-z]+))?\}""")
_OUTSIDE_QUOTES = regex(r"""(?:[^'"\\`#<]|<(?!<)|\\.|'[^']*'|"(?:[^"\\`$]|\$(?!\()|\\.)*")*""", re.DOTALL)
_FORMATS: dict[str, Callable[[float], str]] = {
    "mib": lambda value: f"{math.ceil(value / 2**20)}m",
    "int": lambda value: f"{math.ceil(value)}",
}
_FITS = {"mib": ("bytes",), "int": tuple(DIMENSIONS), "words": ("text",)}  # `words` makes a word of each line


class Template:
    def __init__(self, text: str, compile_one: Callable[[str], Node]) -> None:
        self.text = text
        pieces = _PLACEHOLDER.split(text)
        self._literals = pieces[::3]
        self.nodes = [compile_one(expression) for expression in pieces[1::3]]
        self._formats = pieces[2::3]
        for name, node in zip(self._formats, self.nodes):
            if name and name not in _FITS:
                raise ExpressionError(f"unknown format ':{name}'; use :{' or :'.join(_FITS)}")
            if name and node.unit not in _FITS[name]:
                raise ExpressionError(f"mismatched units: the format ':{name}' does not fit {node.unit}")

    def with_slots(self) -> str:
        """The text with `{0}`, `{1}` and so on for its placeholders, to be read as a shell would."""
        return (
            "".join(f"{literal}{{{index}}}" for index, literal in enumerate(self._literals[:-1])) + self._literals[-1]
        )

    def fill(self, subject: Subject, scope: Scope) -> str:
        """For a reader; an unknown value says so."""
        values = [node.evaluate(subject, scope) for node in self.nodes]
        text = self._join(values, show)
        unnamed_first = not self._literals[0] and values and isinstance(getattr(values[0], "name", values[0]), Unnamed)
        return text[0].upper() + text[1:] if unnamed_first else text

    def fill_known(self, subject: Subject, scope: Scope) -> str | None:
        values = [node.evaluate(subject, scope) for node in self.nodes]
        return None if None in values else self._join(values, show)

    def fill_command(self, subject: Subject, scope: Scope) -> str | None:
        """For a shell, each value quoted as one word. None if one is missing: better no command than a wrong one."""
        values = [node.evaluate(subject, scope) for node in self.nodes]
        if None in values or math.inf in values or -math.inf in values:
            return None
        for index, value in enumerate(values):
            word = value.name if isinstance(value, Subject) else value
            start = "X".join(self._literals[: index + 1])
            if self._formats[index] == "words":  # these are meant as options
                if not word.replace("\n", "").isprintable() or not _OUTSIDE_QUOTES.fullmatch(start):
                    return None
            elif isinstance(word, str) and not _can_follow(start, word):
                return None
        return self._join(values, _shell_word)

    def _join(self, values: list[Any], write: Callable[[Any, str], str]) -> str:
        pieces = [self._literals[0]]
        for value, node, name, literal in zip(values, self.nodes, self._formats, self._literals[1:]):
            formatted = name and isinstance(value, (int, float)) and math.isfinite(value)
            plain = value.name if isinstance(value, Subject) else value
            words = plain.split("\n") if name == "words" and plain else [plain]
            pieces += [
                _FORMATS[name](value) if formatted else " ".join(write(one, node.unit) for one in words),
                literal,
            ]
        return "".join(pieces)


def _can_follow(start: str, word: str) -> bool:
    """Whether quoting makes a host's text harmless after this start of a command."""
    if isinstance(word, Unnamed):
        return True
    if "<removed>" in word:  # a secret was there, so this is not the real name
        return False
    if not word.isprintable() or (word.startswith("-") and start[-1:] in " \n'\""):  # it would pass for an option
        return False
    # Inside the author's own quotes or a here-document, ours protect nothing, and the text may reach a second shell.
    return shlex.quote(word) == word or _OUTSIDE_QUOTES.fullmatch(start) is not None


def _shell_word(value: Any, unit: str) -> str:
    if isinstance(value, Unnamed):
        return value.placeholder
    if isinstance(value, str):
        return shlex.quote(value)
    return str(value).lower() if isinstance(value, bool) else f"{value:.3f}".rstrip("0").rstrip(".")
