"""A Capture: raw text from a host, keyed by where it came from."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from operator import methodcaller
from typing import Any, NamedTuple, TypeVar

FORMAT_VERSION = 3
_START = 3  # characters by which keys are grouped
Parsed = TypeVar("Parsed")
compact_json = json.JSONEncoder(separators=(",", ":")).encode


class Reading(NamedTuple):
    text: str
    at: float | None = None  # seconds since the capture began, on a clock that cannot jump
    origin: str | None = None  # where a reader finds it when that is not the key, such as "ticket.txt"
    line: int | None = None  # the line of `origin` at which the text starts


@dataclass
class Capture:
    """Keys are absolute paths for files, and `scheme:name` for the rest (docs/architecture.md lists them)."""

    source: str  # live, ssh, paste, sosreport, history ...
    taken_at: float | None = None  # Unix time at the end of the window; every age counts from here
    window_seconds: float = 0.0
    readings: dict[str, list[Reading]] = field(default_factory=dict)  # oldest sample first
    missing: dict[str, str] = field(default_factory=dict)  # key: why it could not be read
    notes: list[str] = field(default_factory=list)  # for the reader: what was recognised, cut or ambiguous
    _parsed: dict[object, Any] | None = field(default=None, init=False, repr=False, compare=False)
    decoded: dict[str, tuple[str, Any]] = field(default_factory=dict, init=False, repr=False, compare=False)

    @contextmanager
    def unchanging(self) -> Iterator[None]:
        """Within this, each reading is parsed once. Nobody may change the capture, or what was parsed from it."""
        outer = self._parsed
        self._parsed = {} if outer is None else outer
        try:
            yield
        finally:
            self._parsed = outer

    def add(self, key: str, reading: Reading) -> None:
        self.readings.setdefault(key, []).append(reading)

    def samples(self, key: str) -> list[Reading]:
        return self.readings.get(key, [])

    def text(self, key: str) -> str | None:
        """The newest sample of `key`."""
        samples = self.readings.get(key)
        return samples[-1].text if samples else None

    def json(self, key: str) -> Any:
        """The newest sample of `key` decoded, or None if it is absent or not JSON. It is shared: never change it."""
        text = self.text(key)
        if text is None:
            return None
        known = self.decoded.get(key)
        if known is None or known[0] is not text:
            known = self.decoded[key] = text, _decoded(text)
        return known[1]

    def keys(self, prefix: str) -> Iterator[str]:
        grouped = self._parsed is not None and len(prefix) >= _START
        keys = _keys_by_start(self).get(prefix[:_START], ()) if grouped else self.readings
        return filter(methodcaller("startswith", prefix), keys)

    def pasted_text(self) -> list[Reading]:
        """The runs of log and error lines from every text that was given, whoever printed them."""
        return [reading for key in (*self.keys("text:"), *self.keys("printed:")) for reading in self.samples(key)]

    def cite(self, key: str, label: str | None = None) -> str:
        """Where the newest sample of `key` can be found, for evidence."""
        samples = self.readings.get(key)
        if samples and samples[-1].line is not None:
            return f"{samples[-1].origin or 'input'} line {samples[-1].line}"
        return label or key


def parsed_once(parse: Callable[..., Parsed]) -> Callable[..., Parsed]:
    """For a function of a capture and further plain arguments. While the capture is `unchanging`, it runs once."""

    @wraps(parse)
    def remembering(capture: Capture, *arguments: object) -> Parsed:
        if capture._parsed is None:
            return parse(capture, *arguments)
        if (key := (parse, *arguments)) not in capture._parsed:
            capture._parsed[key] = parse(capture, *arguments)
        result: Parsed = capture._parsed[key]
        return result

    return remembering


def _decoded(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


@parsed_once
def _keys_by_start(capture: Capture) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key in capture.readings:
        groups.setdefault(key[:_START], []).append(key)
    return groups
