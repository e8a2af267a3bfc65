"""Declares each input once. Every source, the redaction and the anonymizer follow these declarations."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from advisor.catalogue import closer_look, commands, configuration, engine_api, kernel, network, records
from advisor.catalogue.kernel import MOUNTS as MOUNTS
from advisor.catalogue.model import Files as Files
from advisor.catalogue.model import Input, Place
from advisor.formats.cgroups import CONTAINER_FOLDER as CONTAINER_FOLDER
from advisor.formats.cgroups import DAEMON_CGROUP as DAEMON_CGROUP

INPUTS: list[Input] = [*kernel.INPUTS, *engine_api.INPUTS, *records.INPUTS, *network.INPUTS, *commands.INPUTS]
INPUTS += [*configuration.INPUTS, *closer_look.INPUTS]
SAMPLES = 7  # six intervals, enough for a plateau to show
_PREFIXES = {Place.CGROUP_V1: ".*/", Place.CGROUP_V2: ".*/", Place.PROCESS: r"/proc/\d+/", Place.LEADER: r"/proc/\d+/"}
_FILTERED = {max(one.key.split("*"), key=len) for one in INPUTS if one.lines}  # a part of each such key


def input_of(key: str) -> Input | None:
    """The declaration of a capture's key."""
    return _declared(re.sub(r"[0-9a-f]{64}|(?<=^/proc/)\d+", "0", key))


@lru_cache(maxsize=4096)
def _declared(key: str) -> Input | None:
    return next((one for one in INPUTS if one.key.partition("*")[0] in key and _fits(one, key)), None)


def _fits(declared: Input, key: str) -> bool:
    prefix = _PREFIXES.get(declared.place, "")
    if not prefix and "*" not in declared.key:
        return key == declared.key
    return bool(re.fullmatch(prefix + re.escape(declared.key).replace(r"\*", ".*"), key, re.DOTALL))


def kept_lines(key: str, text: str) -> str:
    declared = input_of(key) if any(map(key.__contains__, _FILTERED)) else None
    return declared.kept_lines(text) if declared else text


def files_in(place: Place) -> Files:
    return Files(
        *(tuple(one.key for one in INPUTS if (one.place, one.when) == (place, when)) for when in Files._fields)
    )


class Logs(NamedTuple):
    """Which containers' logs go first, and what the collector looks for in them."""

    named: tuple[str, ...] = ()  # globs over containers' names and ids, Compose services and projects
    signatures: Sequence[Any] = ()
    kept: str = (
        "matches"  # what the collector prints: `matches`, `scrubbed` tails, or `whole` ones for a check to scrub
    )


class ExtraFiles(NamedTuple):
    """What packs and the configuration ask for besides."""

    host: tuple[str, ...] = ()  # absolute paths, read as a pair
    cgroup: tuple[str, ...] = ()  # names in each container's cgroup, read as a pair
    labels: tuple[str, ...] = ()  # further container label keys to keep
    logs: Logs | None = None  # None reads no container's log
    since: float | None = None  # seconds of events to ask for, if not the usual
    deep: bool = False  # measuring the disks may take minutes
    named: tuple[str, ...] = ()  # as in Logs; these get a closer look
    complaints: tuple[str, ...] = ()


HOST, PROCESS, CONTAINER_LEADER = files_in(Place.HOST), files_in(Place.PROCESS), files_in(Place.LEADER)
HOST_LISTS = tuple(key.removeprefix("list:") for key in files_in(Place.FOLDER).once)
CGROUP_V1, CGROUP_V2 = files_in(Place.CGROUP_V1), files_in(Place.CGROUP_V2)
CGROUP_HYBRID = Files(pair=("cpu.pressure", "memory.pressure", "io.pressure"))  # in the v2 tree beside v1 controllers
CGROUP_PAYLOAD = "container"  # crun runs a Podman container in this child of its scope, and sets the limits there
CGROUP_MEMBERS = "cgroup.procs"  # also read in the container's child cgroups
CGROUP_ANCESTOR = ("memory.max", "memory.high")  # v2: a limit can sit on a pod or task above the container
CGROUP_DAEMON = Files(pair=("pids.events",), once=("pids.current", "pids.max"))
DAEMON_PROGRAMS = ("dockerd", "dockerd-current", "dockerd-latest")
ENGINE_PROGRAMS = (*DAEMON_PROGRAMS, "containerd")

DATA_FOLDERS = ("/var/lib/docker", "/var/lib/containerd", "/var/lib/containers")  # besides the daemon's own answer
NEARLY_FULL = 0.85  # past this share of bytes or inodes, it is worth a few seconds to learn what fills the disk

OWN_CPU = "conf:own-cpu"  # milliseconds that the check itself has used, at each sample
DAEMON_CONFIG = "/etc/docker/daemon.json"
EVENTS = ("start", "die", "kill", "stop", "oom", "destroy")
IMAGE_EVENTS = ("pull", "push", "tag")
COPY_EVENTS = ("archive-path", "export", "commit")  # a container that is made for these is never meant to start
EVENT_FILTER = {"type": ("container", "image"), "event": (*EVENTS, "create", *COPY_EVENTS, *IMAGE_EVENTS)}
LIVE_TASKS = {"desired-state": ["running"]}
EVENT_SECONDS = 3600
LOG_LINES = 200  # of one container
LOG_LINE_LENGTH = 2000
LOG_BYTES = 4 * 2**20
FAILING_LOGS, RUNNING_LOGS = 60, 40  # containers whose logs are read
RUNNING_LOG_SECONDS = 900  # of a container that seems well, only the lines this recent
READABLE_LOG_DRIVERS = ("json-file", "local", "journald", "k8s-file")  # the daemon reads these with no service's help
NO_LOG_DRIVERS = ("none", "passthrough")
KERNEL_LOG_LINES = 3000
DAEMON_LOG_LINES = 300
KERNEL_LOG_FILES = ("/var/log/kern.log", "/var/log/dmesg")
DAEMON_LOG_FILES = ("/var/log/docker", "/var/log/docker.log", "/var/log/upstart/docker.log")
# Only what the services print themselves: log drivers send container output by other transports.
JOURNAL_MATCHES = (
    *("_TRANSPORT=stdout", "_SYSTEMD_UNIT=docker.service", "_SYSTEMD_UNIT=containerd.service"),
    *("_SYSTEMD_UNIT=kubelet.service", "+", "_PID=1", "UNIT=docker.service", "UNIT=containerd.service"),
)
