"""Samples the kernel's counters: the host's, each container's and each process's."""

from __future__ import annotations

import os

from advisor import catalogue
from advisor.capture.live.cgroups import Cgroups
from advisor.capture.live.hostfiles import HostFiles
from advisor.catalogue import ExtraFiles
from advisor.formats.cgroups import container_in
from advisor.formats.mounts import parse_mounts
from advisor.privacy.allowlist import trim_mounts

SHIM = "containerd-shim"


class Sampler:
    def __init__(self, files: HostFiles, extra: ExtraFiles) -> None:
        self.files, self.extra = files, extra
        self.mounts = parse_mounts(self._read_mounts())
        self.cgroups = Cgroups(files, self.mounts)
        self.members: dict[str, list[str]] = {}  # a container's cgroup: its process ids, the oldest likely first
        self.names: dict[str, str] = {}  # of the processes that were sampled, by id
        self.kernel_threads: set[str] = set()

    def find_containers(self) -> None:
        self.members = {group: sorted(self.cgroups.read_members(group), key=int) for group in self.cgroups.containers()}
        if self.cgroups.tree:
            self.files.record("list:containers", "\n".join(self.members))

    def by_container(self) -> dict[str, list[str]]:
        return {found[0]: pids for group, pids in self.members.items() if (found := container_in(group))}

    def pids(self) -> list[str]:
        own = "" if self.files.root else str(os.getpid())
        return [name for name in self.files.names("/proc") if name.isdigit() and name != own]

    def settings(self) -> None:
        """The host's files that do not change within a window."""
        files = self.files
        listings = {folder: sorted(files.names(folder)) for folder in files.expand(catalogue.HOST_LISTS)}
        for folder, names in listings.items():
            files.record(f"list:{folder}", "\n".join(names))
        # Each container adds a port to a bridge. Nothing is routed through a port, so its own switches mean nothing.
        ports = (port for folder, names in listings.items() if folder.endswith("/brif") for port in names)
        unused = {f"/proc/sys/net/ipv4/conf/{port}" for port in ports}
        files.read_all(path for path in files.candidates(catalogue.HOST.once) if path.rpartition("/")[0] not in unused)
        for name in ("PAGESIZE", "CLK_TCK"):
            files.record(f"conf:{name}", str(os.sysconf(f"SC_{name}")))

    def series(self) -> None:
        self.files.read_all(catalogue.HOST.series)

    def own_cpu(self) -> None:
        """So that the work which a check does within the window does not pass for the host's."""
        spent = os.times()
        user, system = spent.user + spent.children_user, spent.system + spent.children_system
        self.files.record(catalogue.OWN_CPU, f"user {user * 1000:.0f}\nsystem {system * 1000:.0f}\n")

    def counters(self, last: bool) -> None:
        """What is read at both ends of the window; at its end, levels and limits too."""
        files = self.files
        files.read_all((*catalogue.HOST.pair, *(path for path in self.extra.host if path not in catalogue.HOST.every)))
        self.cgroups.read([catalogue.DAEMON_CGROUP], self.cgroups.by_mount(catalogue.CGROUP_DAEMON), last)
        self.cgroups.read(self.members, self.cgroups.of_a_container(self.extra.cgroup), last)
        names = catalogue.CONTAINER_LEADER.every if last else catalogue.CONTAINER_LEADER.pair
        for pids in filter(None, self.members.values()):
            files.read_all(f"/proc/{pids[0]}/{name}" for name in names)
        if last:
            files.read_all(self.cgroups.ancestor_paths(list(self.members)))

    def processes(self, last: bool, pids: list[str] | None = None) -> None:
        names = catalogue.PROCESS.every if last else catalogue.PROCESS.pair
        read, missing = self.files.read, self.files.capture.missing
        for pid in self.pids() if pids is None else pids:
            stat = read(f"/proc/{pid}/{names[0]}", False)
            if stat is None:
                continue
            head, _, figures = stat.rpartition(") ")
            program = self.names[pid] = head.partition("(")[2]
            if pid == "2" or figures[1:4] == " 2 ":
                self.kernel_threads.add(pid)  # it has no memory, I/O or descriptors of its own
                continue
            for name in names[1:]:
                if name == "io" and program == SHIM:  # it only passes output on through pipes
                    continue
                if read(f"/proc/{pid}/{name}", False) is None and (why := missing.pop(f"/proc/{pid}/{name}", None)):
                    missing[f"/proc/PID/{name}"] = why  # one line, not one for each process

    def _read_mounts(self) -> str:
        # Under --root, `self` would be this process, with its own mounts.
        for path in ("/proc/1/mountinfo", catalogue.MOUNTS) if self.files.root else (catalogue.MOUNTS,):
            try:
                text = trim_mounts(self.files.peek(path))
            except OSError:
                continue
            self.files.record(catalogue.MOUNTS, text)
            return text
        return ""
