"""Open descriptors: how many, which are inotify instances, and which hold deleted files."""

from __future__ import annotations

import os
import stat
from typing import Any

from advisor.capture.live.deadline import Task
from advisor.capture.live.hostfiles import HostFiles

# Following every descriptor of a large host would cost more than the rest of the check together.
MAX_PROCESSES = 2500
MAX_LINKS = 25_000
SECONDS = 10.0
FEW = 8  # nobody sets a limit so low that fewer open descriptors than this could be near it
SMALL_FILE = 1024 * 1024


def read_descriptors(files: HostFiles, first: list[str], contained: list[str], rest: list[str], task: Task) -> None:
    """The processes in `first` are always recorded; the others only when there is something to tell."""
    budget = MAX_LINKS
    pids, always, limited = list(dict.fromkeys([*first, *contained, *rest])), set(first), set(contained)
    for pid in pids[:MAX_PROCESSES]:
        if task.abandoned:
            return
        try:
            found = _examine(files, pid, budget)
        except PermissionError:
            files.capture.missing["descriptors"] = "needs root"
            continue
        except OSError:
            continue
        if found["open"] <= budget:
            budget -= found["open"]
        else:
            files.capture.missing["descriptors"] = f"only the first {MAX_LINKS:,} descriptors were followed"
        needs_limit = pid in always or (pid in limited and found["open"] >= FEW)
        if needs_limit or found.get("inotify") or found.get("deleted"):
            files.record_json(f"descriptors:{pid}", found)
        if needs_limit:
            files.read(f"/proc/{pid}/limits")
    if len(pids) > MAX_PROCESSES:
        files.capture.missing["descriptors"] = f"only {MAX_PROCESSES:,} of {len(pids):,} processes were examined"


def _examine(files: HostFiles, pid: str, most_links: int) -> dict[str, Any]:
    folder = os.open(f"{files.root}/proc/{pid}/fd", os.O_RDONLY | os.O_DIRECTORY)
    try:
        names = os.listdir(folder)
        followed = _follow(files, pid, folder, names) if len(names) <= most_links else {}
        return {"open": len(names), "uid": os.fstat(folder).st_uid, **followed}
    finally:
        os.close(folder)


def _follow(files: HostFiles, pid: str, folder: int, names: list[str]) -> dict[str, Any]:
    instances, watches, deleted = 0, 0, []
    for name in names:
        try:
            target = os.readlink(name, dir_fd=folder)
            if target == "anon_inode:inotify":
                instances += 1
                watches += files.peek(f"/proc/{pid}/fdinfo/{name}").count("inotify wd:")
            elif target.endswith(" (deleted)") and not target.startswith(("/memfd:", "/dev/")):
                status = os.stat(name, dir_fd=folder)
                if stat.S_ISREG(status.st_mode) and status.st_blocks * 512 >= SMALL_FILE:
                    path = os.fsencode(target.removesuffix(" (deleted)")).decode(errors="backslashreplace")
                    device = f"{os.major(status.st_dev)}:{os.minor(status.st_dev)}"
                    size = status.st_blocks * 512
                    deleted.append({"fd": name, "path": path, "bytes": size, "device": device, "inode": status.st_ino})
        except OSError:  # it was closed meanwhile
            continue
    return {"inotify": instances, "watches": watches, "deleted": deleted}
