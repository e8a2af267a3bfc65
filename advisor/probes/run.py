"""Runs the probes in order."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module

from advisor.capture.model import Capture
from advisor.facts.model import Facts
from advisor.probes.guard import guarded

# Modules of this package, with the function to call when it is not `probe`. Later ones build on earlier ones' subjects.
PROBES = (
    "host",
    "described",
    "daemon",
    "host_memory",
    "host_cpu",
    "daemon_process",
    "laptop",
    "disks",
    "filesystems",
    "pool",
    "containers",
    "container_stats",
    "cgroups",
    "processes",
    "pods",
    "traces",
    "filesystems:of_containers",
    "space",
    "files",
    "descriptors",
    "events",
    "pulls",
    "failed_starts",
    "swarm",
    "installation",
    "removals",
    "network",
    "docker_networks",
    "launch",
    "images",
    "container_mounts",
    "shares",
    "compose",
    "compose:configuration",
    "container_data",
    "certificates",
    "mount_contents",
    "substitutes",
    "logs",
    "gaps",
)
_INSPECTS = ("api:/containers/", "cmd:docker-inspect")
_INFO = ("api:/info", "cmd:docker-info")
# These have nothing to do, and are not imported, unless one of the capture's keys starts like this.
NEEDS = {
    "pool": (*_INFO, "cmd:lvs", "cmd:vgs", "cmd:dmsetup"),
    "container_stats": ("api:/containers/", "cmd:docker-stats", "cmd:container-stats", "cgroup:", "conf:"),
    "cgroups": ("/", "cgroup:", "flags:conmon/", "list:containers", "cmd:io-limits"),
    "installation": ("daemon:connection", "/proc/", "list:/lib/modules"),
    "pods": ("list:",),
    "traces": ("cmd:iotop", "cmd:strace"),
    "space": ("api:/system/df", "cmd:docker-df"),
    "descriptors": ("/proc/", "descriptors:", "cmd:descriptors", "cmd:watches", "cmd:counted", "cmd:lsof"),
    "events": ("api:/events", "cmd:docker-events", "cmd:exits"),
    "pulls": ("api:/events",),
    "failed_starts": ("api:/events",),
    "swarm": ("api:/info", "api:/tasks"),
    "network": ("/proc/", "cmd:route", "cmd:interfaces", "cmd:ethtool", "cmd:listen", "cmd:counted"),
    "docker_networks": ("api:/networks", "cmd:docker-networks"),
    "launch": _INSPECTS,
    "images": (*_INSPECTS, *_INFO, "api:/version", "cmd:docker-version"),
    "container_mounts": (*_INSPECTS, "/proc/"),
    "shares": (*_INSPECTS, "/proc/"),
    "certificates": ("certificates:",),
    "mount_contents": ("stale:", "unkept:"),
}


def probe(capture: Capture, probes: Sequence[str] = PROBES) -> Facts:
    facts = Facts(capture.source, capture.taken_at, capture.window_seconds, notes=list(capture.notes))
    facts.host.update(
        {"input": capture.source, "excerpt": capture.source in ("paste", "compose"), "window": capture.window_seconds},
        "the capture",
    )
    with capture.unchanging():
        facts.has_listings = any(capture.keys("cmd:"))
        for entry in probes:
            if entry in NEEDS and not any(any(capture.keys(start)) for start in NEEDS[entry]):
                continue
            module, _, function = entry.partition(":")
            with guarded(module.replace("_", " "), facts):
                getattr(import_module(f"advisor.probes.{module}"), function or "probe")(capture, facts)
    return facts
