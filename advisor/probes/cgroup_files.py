"""Gathers each container's cgroup files, whichever hierarchy they came from."""

from __future__ import annotations

import math

from advisor.capture.model import Capture, Reading, parsed_once
from advisor.catalogue import CGROUP_MEMBERS, CGROUP_PAYLOAD
from advisor.formats.cgroups import container_in
from advisor.formats.figures import limit, number, pairs
from advisor.probes.counters import Counters, Parser

# `cgroup:NAME/FILE` holds a file whose path gives no container id; NAME may be empty.
NAMED = "cgroup:"


class Cgroup:
    """One container's files, by their names."""

    def __init__(self, capture: Capture, folder: str) -> None:
        self.capture = capture
        self.folder = folder  # one of its folders, or empty for a named one
        self.keys: dict[str, str] = {}  # in the capture
        self.files: dict[str, list[Reading]] = {}
        self.member_files: list[list[Reading]] = []
        self.restarted = False

    def add(self, name: str, key: str) -> None:
        self.keys[name], self.files[name] = key, self.capture.readings[key]

    def samples(self, name: str) -> list[Reading]:
        samples = self.files.get(name, [])
        return samples[-1:] if self.restarted else samples

    def text(self, name: str) -> str | None:
        samples = self.files.get(name)
        return samples[-1].text if samples else None

    def number(self, name: str) -> float | None:
        return number(self.text(name))

    def limit(self, name: str) -> float | None:
        return limit(self.text(name))

    def counters(self, name: str, parse: Parser = pairs) -> Counters:
        return Counters(self.samples(name), parse)

    def either(self, name: str, other: str) -> str:
        return other if name not in self.files and other in self.files else name

    def cite(self, name: str) -> str:
        samples = self.files.get(name)
        return self.capture.cite(self.keys[name]) if samples and samples[-1].line is not None else name

    def lowest_limit(self, name: str) -> tuple[float | None, str]:
        """Of its own and its ancestors', and the folder of the ancestor if that is what binds."""
        own = self.limit(name)
        if own is None:
            return None, ""
        above, set_on = _lowest_from(self.capture, self.keys[name].rpartition("/")[0].rpartition("/")[0], name)
        return (above, set_on) if above < own else (own, "")

    def members(self, sample: int = -1) -> list[str]:
        return [pid for samples in self.member_files for pid in samples[sample].text.split()]


@parsed_once
def _lowest_from(capture: Capture, folder: str, name: str) -> tuple[float, str]:
    """In this folder and those above it, with the nearest one that has it."""
    above = _lowest_from(capture, folder.rpartition("/")[0], name) if folder else (math.inf, "")
    here = limit(capture.text(f"{folder}/{name}"))
    return (here, folder) if here is not None and here <= above[0] else above


@parsed_once
def container_cgroups(capture: Capture) -> dict[str, Cgroup]:
    """By container id, or by NAME."""
    groups: dict[str, Cgroup] = {}
    owners: dict[str, tuple[str, str] | None] = {}
    for key in capture.readings:
        if key.startswith("/proc/") or not key.startswith(("/", NAMED)):
            continue
        folder, _, name = key.rpartition("/")
        if folder not in owners:
            owners[folder] = (folder[len(NAMED) :], "") if folder.startswith(NAMED) else container_in(folder)
        if owner := owners[folder]:
            identifier, top = owner
            group = groups.get(identifier) or groups.setdefault(identifier, Cgroup(capture, top))
            if folder == f"{group.folder}/{CGROUP_PAYLOAD}":
                group.folder = folder
            if name == CGROUP_MEMBERS:
                group.member_files.append(capture.readings[key])
            elif name not in group.keys or (
                folder == group.folder if group.folder.endswith(CGROUP_PAYLOAD) else top in (folder, "")
            ):
                group.add(name, key)
    for group in groups.values():
        before, after = set(group.members(0)), set(group.members())
        group.restarted = bool(before) and bool(after) and not before & after
    return groups
