"""Finds containers of any runtime by their cgroups, with no help from a daemon."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator

from advisor import catalogue
from advisor.capture.live.hostfiles import HostFiles
from advisor.catalogue import Files
from advisor.formats.mounts import Mount

MAX_DEPTH = 8
USUAL_MOUNT = "/sys/fs/cgroup"
CONTROLLERS = ("memory", "cpu", "cpuacct", "pids", "blkio", "cpuset")


class Cgroups:
    def __init__(self, files: HostFiles, mounts: list[Mount]) -> None:
        self.files = files
        self.v1 = {
            name: one.point for one in mounts if one.type == "cgroup" for name in CONTROLLERS if name in one.options
        }
        self.v2 = next((one.point for one in mounts if one.type == "cgroup2"), None)
        if not self.v1 and not self.v2:  # a copied tree may come with no mount table
            self.v1 = {name: f"{USUAL_MOUNT}/{name}" for name in CONTROLLERS if files.exists(f"{USUAL_MOUNT}/{name}")}
            self.v2 = USUAL_MOUNT if not self.v1 and files.exists(USUAL_MOUNT) else None
        self.tree = next((self.v1[name] for name in CONTROLLERS if name in self.v1), self.v2)

    def containers(self) -> list[str]:
        """Each container's path under the mount."""
        return list(self._search("", MAX_DEPTH)) if self.tree else []

    def of_a_container(self, extra: tuple[str, ...] = ()) -> dict[str, Files]:
        """The catalogue's files, by their mount."""
        wanted = catalogue.CGROUP_V1 if self.v1 else catalogue.CGROUP_V2
        located = self.by_mount(Files(pair=(*wanted.pair, *(set(extra) - set(wanted.every))), once=wanted.once))
        return {**located, self.v2: catalogue.CGROUP_HYBRID} if self.v1 and self.v2 else located

    def by_mount(self, names: Files) -> dict[str, Files]:
        def mount_of(name: str) -> str | None:
            return self.v1.get(name.partition(".")[0]) if self.v1 else self.v2

        return {
            mount: Files(*(tuple(name for name in part if mount_of(name) == mount) for part in names))
            for mount in dict.fromkeys(filter(None, map(mount_of, names.every)))
        }

    def read(self, groups: Collection[str], located: dict[str, Files], last: bool) -> None:
        """At the window's end, levels and limits too."""
        for mount, files in located.items():
            names = files.every if last else files.pair
            for group in groups if names else ():
                self.files.read_small(mount + group, names)

    def ancestor_paths(self, groups: list[str]) -> list[str]:
        if self.v1:  # memory.stat gives the inherited limit there
            return []
        above = {group[:index] for group in groups for index, letter in enumerate(group) if letter == "/" and index}
        return [f"{self.v2}{group}/{name}" for group in sorted(above) for name in catalogue.CGROUP_ANCESTOR]

    def read_members(self, group: str, depth: int = MAX_DEPTH) -> list[str]:
        """Records and returns the process ids in the cgroup and in those under it."""
        pids = (self.files.read(f"{self.tree}{group}/{catalogue.CGROUP_MEMBERS}") or "").split()
        for child in self._children(group) if depth else ():
            pids += self.read_members(f"{group}/{child}", depth - 1)
        return [pid for pid in pids if pid != "0"]  # 0 stands for a process outside our pid namespace

    def _search(self, group: str, depth: int) -> Iterator[str]:
        for child in self._children(group):
            if self.files.own_container in child:
                continue
            if catalogue.CONTAINER_FOLDER.fullmatch(child):
                payload = f"{group}/{child}/{catalogue.CGROUP_PAYLOAD}"
                yield payload if self.files.exists(f"{self.tree}{payload}") else f"{group}/{child}"
            elif depth:
                yield from self._search(f"{group}/{child}", depth - 1)

    def _children(self, group: str) -> list[str]:
        folder = f"{self.files.root}{self.tree}{group}"
        try:
            if os.stat(folder).st_nlink == 2:  # no subfolders, so spare listing its dozens of files
                return []
            with os.scandir(folder) as entries:
                return sorted(entry.name for entry in entries if entry.is_dir(follow_symlinks=False))
        except OSError:
            return []
