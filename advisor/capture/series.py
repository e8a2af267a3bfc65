"""A History: one host's figures and events over time, and its form inside a Capture."""

from __future__ import annotations

import bisect
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from advisor.capture.model import Capture, Reading, compact_json
from advisor.facts.model import Subject

SERIES_KEY = "history:series"
EVENTS_KEY = "history:events"


class Series(NamedTuple):
    times: list[float]  # Unix time, rising; a gap has no entry
    values: list[float]

    @property
    def span(self) -> float:
        return self.times[-1] - self.times[0] if self.times else 0.0

    def between(self, start: float, end: float = float("inf")) -> Series:
        """From `start` up to, but without, `end`."""
        first, last = bisect.bisect_left(self.times, start), bisect.bisect_left(self.times, end)
        return Series(self.times[first:last], self.values[first:last])

    def negated(self) -> Series:
        return Series(self.times, [-value for value in self.values])

    def plus(self, other: Series | None) -> Series:
        """`other` counts as 0 where it has a gap."""
        added = dict(zip(*other)) if other else {}
        return Series(self.times, [value + added.get(at, 0.0) for at, value in zip(*self)])


class Event(NamedTuple):
    at: float
    action: str  # one of Docker's container events, or `setting`
    name: str  # the container or the setting
    id: str = ""
    detail: str = ""  # an exit code, a signal or the setting's new value


Track = dict[str, Series]  # by fact


@dataclass
class History:
    tracks: dict[tuple[str, str], Track] = field(default_factory=dict)  # by kind and name
    events: list[Event] = field(default_factory=list)

    def add(self, kind: str, name: str, fact: str, at: float, value: float) -> None:
        track = self.tracks.setdefault((kind, name), {})
        series = track.get(fact) or track.setdefault(fact, Series([], []))
        series.times.append(at)
        series.values.append(value)

    def period(self) -> tuple[float, float]:
        times = [series.times for track in self.tracks.values() for series in track.values() if series.times]
        return min((one[0] for one in times), default=0.0), max((one[-1] for one in times), default=0.0)

    def put_in(self, capture: Capture) -> None:
        subjects = [{"kind": kind, "name": name, **_columns(track)} for (kind, name), track in self.tracks.items()]
        for key, document in ((SERIES_KEY, subjects), (EVENTS_KEY, [event._asdict() for event in self.events])):
            capture.readings[key] = [Reading(compact_json(document))]

    @classmethod
    def of(cls, capture: Capture) -> History:
        """Empty if the capture holds none."""
        history = cls(events=[Event(**event) for event in capture.json(EVENTS_KEY) or []])
        for subject in capture.json(SERIES_KEY) or []:
            history.tracks[subject["kind"], subject["name"]] = {
                fact: Series(
                    [at for at, value in zip(subject["times"], column) if value is not None],
                    [value for value in column if value is not None],
                )
                for fact, column in subject["facts"].items()
            }
        return history


def key_of(subject: Subject) -> tuple[str, str]:
    return subject.kind, "" if subject.kind in ("host", "daemon") else subject.name


def _columns(track: Track) -> dict[str, Any]:
    times = sorted({at for series in track.values() for at in series.times})
    return {"times": times, "facts": {fact: list(map(dict(zip(*series)).get, times)) for fact, series in track.items()}}
