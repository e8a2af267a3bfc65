"""The samples of a watch, packed small and thinned with age so that their number is bounded."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from advisor.capture.model import compact_json
from advisor.capture.series import Event, History, key_of
from advisor.facts.figures import figures
from advisor.facts.model import SHORT_ID, Facts

MOST_SAMPLES = 600
MOST_EVENTS = 5000
Values = dict[str, dict[str, dict[str, float]]]  # kind, name, fact


class Sample(NamedTuple):
    """One reading, or the mean of several from `start` to `end`."""

    start: float
    end: float
    readings: int
    packed: bytes

    @classmethod
    def of(cls, at: float, values: Values) -> Sample:
        return cls(at, at, 1, _pack(values))

    def values(self) -> Values:
        values: Values = json.loads(zlib.decompress(self.packed))
        return values


def values_of(facts: Facts) -> Values:
    values: Values = {}
    for kind, followed in figures().items():
        for subject in facts.all(kind):
            known = {fact: _short(value) for fact in followed if (value := subject.number(fact)) is not None}
            if known:
                values.setdefault(kind, {})[key_of(subject)[1]] = known
    return values


def names_by_id(facts: Facts) -> dict[str, str]:
    """Of the containers that have a name besides their id."""
    named = {one.text("id") or "": one.name for one in facts.all("container")}
    return {identifier: name for identifier, name in named.items() if name != identifier[:SHORT_ID]}


def thin(samples: list[Sample], most: int = MOST_SAMPLES, now: float | None = None) -> None:
    """Merges the neighbours that are closest for their age, so that detail fades evenly into the past."""
    while len(samples) > most:
        now = samples[-1].end if now is None else now
        costs = [(new.end - old.start) / (abs(now - old.start) + 1) for old, new in zip(samples, samples[1:-1])]
        index = costs.index(min(costs))
        samples[index : index + 2] = [_merged(samples[index], samples[index + 1])]


def history_of(samples: Iterable[Sample], events: Iterable[Event], names: dict[str, str]) -> History:
    """A container that was sampled before its name was known gets it now, from `names` or from the events."""
    history = History(events=list(events))
    known = {**{event.id: event.name for event in history.events}, **names}
    renamed = {("container", identifier[:SHORT_ID]): name for identifier, name in known.items()}
    for sample in samples:
        at = round((sample.start + sample.end) / 2, 3)
        for kind, subjects in sample.values().items():
            for name, facts in subjects.items():
                for fact, value in facts.items():
                    history.add(kind, renamed.get((kind, name), name), fact, at, value)
    return history


def _merged(old: Sample, new: Sample) -> Sample:
    """Subjects that had gone by the newer sample are dropped, or a CI host's would add up without end."""
    earlier, values = old.values(), new.values()
    for kind, subjects in values.items():
        for name, facts in subjects.items():
            was, now = earlier.get(kind, {}).get(name, {}), dict(facts)
            for fact, value in was.items():
                weights: tuple[float, float] = old.readings, new.readings
                if fact == "wait" and was.get("iops") and now.get("iops"):  # a mean over requests, not over time
                    weights = old.readings * was["iops"], new.readings * now["iops"]
                facts[fact] = _short((value * weights[0] + now.get(fact, value) * weights[1]) / sum(weights))
    return Sample(old.start, max(old.end, new.end), old.readings + new.readings, _pack(values))


def _short(value: float) -> float:
    return round(value) if value >= 1000 or not value else float(f"{value:.4g}")


def _pack(values: Values) -> bytes:
    return zlib.compress(compact_json(values).encode("ascii"), 1)
