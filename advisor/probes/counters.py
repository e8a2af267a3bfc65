"""Rates from the first and last sample of a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from advisor.capture.model import Reading
from advisor.formats.figures import pairs
from advisor.probes.values import share, total

Parser = Callable[[str], dict[str, float]]


class Counters:
    """Several names stand for their sum."""

    __slots__ = ("first", "last", "seconds")

    def __init__(self, samples: Sequence[Reading], parse: Parser = pairs) -> None:
        self.last = parse(samples[-1].text) if samples else {}
        self.first: dict[str, float] = {}
        self.seconds: float | None = None
        if len(samples) > 1:
            start, end = samples[0], samples[-1]
            self.first = self.last if start.text == end.text else parse(start.text)
            if start.at is not None and end.at is not None and end.at > start.at:
                self.seconds = end.at - start.at

    def value(self, *names: str) -> float | None:
        return self.last.get(names[0]) if len(names) == 1 else total(map(self.last.get, names))

    def change(self, *names: str) -> float | None:
        """Unknown when a counter fell: it was reset or it wrapped, and either way the difference means nothing."""
        changed = 0.0
        for name in names:
            before, after = self.first.get(name), self.last.get(name)
            if before is None or after is None or after < before:
                return None
            changed += after - before
        return changed if names else None

    def rate(self, *names: str) -> float | None:
        return share(self.change(*names), self.seconds)

    def either(self, *names: str) -> str:
        """The first of these names that this kernel has."""
        for name in names:
            if name in self.last:
                return name
        return names[0]
