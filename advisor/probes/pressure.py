"""Pressure stall information, for the host and for a cgroup alike."""

from __future__ import annotations

from advisor.capture.model import Reading
from advisor.facts.model import Subject
from advisor.formats.cgroups import labelled
from advisor.probes.counters import Counters
from advisor.probes.values import times

RESOURCES = ("cpu", "memory", "io")
_PRESSURES = {name: (f"{name}.pressure_minute", f"{name}.pressure", f"{name}.pressure_full") for name in RESOURCES}


def read_pressure(subject: Subject, resource: str, samples: list[Reading], where: str) -> None:
    stalls = Counters(samples, labelled)
    minute, some, full = _PRESSURES[resource]
    subject.set(minute, times(stalls.value("some avg60"), 0.01), where)
    subject.set(some, _stalled(stalls, "some total", "some avg10"), where)
    if resource != "cpu":
        subject.set(full, _stalled(stalls, "full total", "full avg10"), where)


def _stalled(stalls: Counters, total: str, average: str) -> float | None:
    measured = stalls.rate(total)
    return times(stalls.value(average), 0.01) if measured is None else min(1.0, measured * 1e-6)
