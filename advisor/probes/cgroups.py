"""Containers as their cgroups show them, with or without a daemon."""

from __future__ import annotations

import re

from advisor.capture.model import Capture
from advisor.catalogue import DAEMON_CGROUP
from advisor.facts.model import Facts, Subject
from advisor.facts.precedence import Exactness, source
from advisor.formats.cgroups import HIERARCHY
from advisor.formats.figures import single
from advisor.probes import cgroup_cpu, cgroup_io, cgroup_memory
from advisor.probes.cgroup_files import Cgroup, container_cgroups
from advisor.probes.guard import guarded
from advisor.probes.pressure import RESOURCES, read_pressure
from advisor.probes.topology import Topology
from advisor.probes.values import words

_RUNTIMES = {
    "libpod": "podman",
    "crio": "crio",
    "containerd": "containerd",
    "nerdctl": "containerd",
    "docker": "docker",
}


def probe(capture: Capture, facts: Facts) -> None:
    names, topology = _podman_names(capture), Topology(capture)
    groups = container_cgroups(capture)
    for identifier, cgroup in groups.items():
        if cgroup.member_files and not cgroup.members() and not facts.get("container", identifier):
            continue  # an empty cgroup that a dead container left behind
        container = facts.container(identifier, names.get(identifier))
        if cgroup.folder:
            _identify(container, cgroup)
        for resource in RESOURCES:
            name = f"{resource}.pressure"
            read_pressure(container, resource, cgroup.samples(name), cgroup.cite(name))
        _tasks(container, cgroup)
        with guarded("cgroup memory", facts):
            cgroup_memory.read(container, cgroup)
        with guarded("cgroup CPU", facts):
            cgroup_cpu.read(container, cgroup)
        with guarded("cgroup I/O", facts):
            cgroup_io.read(container, cgroup, facts, topology)
    _tasks(facts.daemon, _daemons_cgroup(capture))
    cgroup_io.configured_limits(capture, facts)
    # Cgroups show every running container. Where there is a daemon, only it knows the stopped ones.
    if (
        "list:containers" in capture.readings
        and groups
        and words(capture.json("daemon:connection"), "state") in (None, "absent")
    ):
        facts.complete.add("container")


def _daemons_cgroup(capture: Capture) -> Cgroup:
    cgroup, folder = Cgroup(capture, DAEMON_CGROUP), f"{DAEMON_CGROUP}/"
    for key in capture.readings:
        if folder in key and key[0] == "/":
            cgroup.add(key.rpartition("/")[2], key)
    return cgroup


def _identify(container: Subject, cgroup: Cgroup) -> None:
    runtime = next((name for text, name in _RUNTIMES.items() if text in cgroup.folder), None)
    user = re.search(r"/user-(\d+)\.slice/", cgroup.folder)
    has_members = bool(cgroup.members())
    found = {
        "cgroup": HIERARCHY.sub("", cgroup.folder),
        "runtime": runtime,
        "cli": runtime if runtime in ("docker", "podman") else None,
        "rootless": bool(user and user[1] != "0"),
        "owner_uid": int(user[1]) if user else None,
        "running": has_members if cgroup.member_files else None,
        "state": "running" if has_members else None,
    }
    container.update(found, source("its cgroup", Exactness.IMPLIED))


def _tasks(subject: Subject, cgroup: Cgroup) -> None:
    current, events = cgroup.counters("pids.current", single), cgroup.counters("pids.events")
    subject.set("tasks.count", current.value("value"), cgroup.cite("pids.current"))
    subject.set("tasks.peak", cgroup.number("pids.peak"), cgroup.cite("pids.peak"))
    subject.set("tasks.limit", cgroup.limit("pids.max"), cgroup.cite("pids.max"))
    subject.update(
        {"tasks.refused": events.value("max"), "tasks.new_refused": events.change("max")}, cgroup.cite("pids.events")
    )
    if subject.kind == "container" and current.first and current.last:
        subject.set("tasks.new", current.last["value"] - current.first["value"], cgroup.cite("pids.current"))


def _podman_names(capture: Capture) -> dict[str, str]:
    names = {}
    for key in capture.keys("flags:conmon/"):
        flags = dict(line.partition("=")[::2] for line in (capture.text(key) or "").splitlines())
        if flags.get("-c") and flags.get("-n"):
            names[flags["-c"]] = flags["-n"]
    return names
