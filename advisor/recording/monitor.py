"""Cheap repeated readings of this host: a few files for each container, through the same probes as a check."""

from __future__ import annotations

import time

from advisor.capture.live import space
from advisor.capture.live.deadline import Task
from advisor.capture.live.hostfiles import HostFiles
from advisor.capture.live.sampler import Sampler
from advisor.capture.model import Capture
from advisor.capture.series import Event
from advisor.catalogue import ExtraFiles, Files
from advisor.facts.model import Facts
from advisor.probes.run import probe
from advisor.recording.docker_events import DockerEvents
from advisor.recording.samples import Sample, Values, names_by_id, values_of

PROBES = ("host_memory", "host_cpu", "disks", "filesystems", "cgroups")
HOST_COUNTERS = tuple(f"/proc/{name}" for name in ("vmstat", "pressure/cpu", "pressure/memory", "pressure/io"))
CGROUP_V2 = Files(
    pair=("memory.stat", "cpu.stat", "io.stat", "memory.pressure"),
    once=("memory.current", "memory.swap.current", "pids.current"),
)
CGROUP_V1 = Files(
    pair=("memory.stat", "cpu.stat", "cpuacct.usage", "blkio.throttle.io_service_bytes"),
    once=("memory.usage_in_bytes", "pids.current"),
)
STATFS_SECONDS = 0.5


class Monitor:
    def __init__(self, root: str | None) -> None:
        self._files = HostFiles(root)
        self._sampler = Sampler(self._files, ExtraFiles())
        self._sampler.settings()
        self._settings = dict(self._files.capture.readings)
        self._events = DockerEvents(root, self._sampler)
        self._names: dict[str, str] = {}  # by container id
        self._statfs: dict[str, Task] = {}
        self.values: Values = {}

    def learn_names(self, facts: Facts) -> None:
        self._names.update(names_by_id(facts))

    def sample(self) -> tuple[Sample, list[Event]]:
        at, facts = round(time.time(), 3), probe(self._read(), PROBES)
        containers = {one.text("id") or "": one for one in facts.all("container")}
        events = self._events.poll(names_wanted=not containers.keys() <= self._names.keys())
        # One that started after its cgroup was looked for needs its name next time.
        started = {event.id: event.name for event in events if event.action == "start"}
        names = {**self._events.names, **self._names, **started}
        self._names = {**{one: names[one] for one in containers if one in names}, **started}
        for identifier, container in containers.items():
            container.values["name"] = names.get(identifier, container.name)
        self.values = values_of(facts)
        return Sample.of(at, self.values), events

    def events(self) -> list[Event]:
        return self._events.poll()

    def _read(self) -> Capture:
        files, sampler = self._files, self._sampler
        before, files.capture = files.capture, Capture("live")
        sampler.find_containers()
        sampler.series()
        files.read_all(HOST_COUNTERS)
        wanted = CGROUP_V1 if sampler.cgroups.v1 else CGROUP_V2
        sampler.cgroups.read(sampler.members, sampler.cgroups.by_mount(wanted), last=True)
        self._read_space()
        now = files.snapshot()
        paired = {
            key: samples if key.endswith(wanted.once) else before.samples(key)[-1:] + samples
            for key, samples in now.readings.items()
        }
        now.readings = {**self._settings, **paired}
        return now

    def _read_space(self) -> None:
        """A filesystem that has not answered yet is not asked again."""
        waiting = {key: task for key, task in self._statfs.items() if not task.done}
        stuck = {mount.number for mount in self._sampler.mounts if f"statfs:{mount.point}" in waiting}
        asked = space.start_statfs(self._files, [mount for mount in self._sampler.mounts if mount.number not in stuck])
        for task in asked.values():
            task.wait(STATFS_SECONDS)
        self._statfs = {**waiting, **asked}
