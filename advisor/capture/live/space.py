"""Filesystem use, and what fills a filesystem. Any of these calls can hang on a dead mount."""

from __future__ import annotations

import contextlib
import os
import time

from advisor import catalogue
from advisor.capture.live.deadline import Task
from advisor.capture.live.engine import Engine
from advisor.capture.live.hostfiles import HostFiles
from advisor.catalogue import engine_api
from advisor.formats.mounts import Mount, mount_of, parse_mounts, upper_layers
from advisor.privacy import allowlist

STATFS_SECONDS = 3.0
MAX_MOUNTS = 100
BUDGET_SECONDS = 6.0  # for the costly probes when a filesystem is nearly full
DEEP_SECONDS = 120.0


def start_statfs(files: HostFiles, mounts: list[Mount]) -> dict[str, Task]:
    """One task for each filesystem, so that a dead one hides no other."""
    by_device = {mount.number: mount for mount in sorted(mounts, key=lambda one: -len(one.point)) if mount.holds_data}
    points = sorted({mount.point for mount in by_device.values()}, key=len)[:MAX_MOUNTS]
    return {f"statfs:{point}": Task(lambda _, point=point: files.statfs(point)) for point in points}  # type: ignore[misc]


def data_root(engine: Engine) -> str:
    """As the daemon says, or else as its command line and daemon.json do."""
    capture = engine.files.capture
    flags = dict(line.partition("=")[::2] for line in (capture.text("flags:dockerd") or "").split("\n"))
    values = (capture.json("daemon:config") or {}).get("values", {})
    given = (
        engine.info.get("DockerRootDir"),
        *(flags.get(flag) for flag in ("--data-root", "--graph", "-g")),
        *(values.get(key) for key in ("data-root", "graph")),
    )
    is_rootless = "/run/user/" in engine.endpoint.url
    usual = os.path.expanduser("~/.local/share/docker") if is_rootless else catalogue.DATA_FOLDERS[0]
    return next((folder for folder in given if folder and isinstance(folder, str)), usual)


def data_folders(engine: Engine) -> list[str]:
    files = engine.files
    folders = [data_root(engine), *catalogue.DATA_FOLDERS[1:]]
    return [folder for folder in folders if files.exists(files.resolve(folder))]


def read_container_files(engine: Engine, leaders: list[str], last: bool) -> None:
    files = engine.files
    for container in engine.inspected:
        if isinstance(container.get("LogPath"), str) and container["LogPath"]:
            files.stat("size", container["LogPath"])
    if last:
        return
    for folder in data_folders(engine):
        files.record(f"link:{folder}", files.resolve(folder))
    for container in engine.listed:
        if container.get("State") in ("removing", "dead"):  # Docker saves this file just before it deletes the layer
            files.stat("mtime", f"{engine.info.get('DockerRootDir')}/containers/{container['Id']}/config.v2.json")
    for pid in leaders:
        files.statfs(f"/proc/{pid}/root/dev/shm")
        if engine.info.get("Driver") == "devicemapper":
            files.statfs(f"/proc/{pid}/root")


def nearly_full(engine: Engine, mounts: list[Mount]) -> list[Mount]:
    """Those of the filesystems that hold container data."""
    files = engine.files
    folders = [files.capture.text(f"link:{folder}") for folder in (data_root(engine), *catalogue.DATA_FOLDERS[1:])]
    full = []
    for mount in dict.fromkeys(filter(None, (mount_of(folder, mounts) for folder in folders if folder))):
        same = (files.capture.text(f"statfs:{one.point}") for one in mounts if one.number == mount.number)
        _, blocks, free, available, inodes, free_inodes = map(int, next(filter(None, same), "0 " * 6).split())
        used = blocks - free
        if used > catalogue.NEARLY_FULL * (used + available) or inodes - free_inodes > catalogue.NEARLY_FULL * inodes:
            full.append(mount)
    return full


def measure_usage(engine: Engine, full: list[Mount], deep: bool) -> None:
    """`docker system df`, and a walk of layers and volumes, side by side within one budget."""
    files, seconds = engine.files, DEEP_SECONDS if deep else BUDGET_SECONDS
    tree = allowlist.compile_paths(engine_api.DISK_USAGE)
    tasks = {"walk": Task(lambda _: _walk_all(engine, full, time.monotonic() + seconds * 0.9))}
    if engine.answered:
        tasks["api:/system/df"] = Task(lambda task: engine.optional(task, "/system/df", tree, seconds))
    for key, task in tasks.items():
        if failure := task.wait(seconds):
            files.capture.missing[key] = failure


def _walk_all(engine: Engine, full: list[Mount], deadline: float) -> None:
    files = engine.files
    roots = data_folders(engine)
    folders = []
    for container in list(engine.replies):
        if isinstance(layer := engine.layers_of(container).get("UpperDir"), str):
            files.record(f"link:{container}", layer)
            folders.append(layer)
    with contextlib.suppress(OSError):  # with the containerd image store, inspect does not tell where a layer is
        for container, layer in upper_layers(files.peek(catalogue.MOUNTS)).items():
            files.record(f"link:{container}", layer)
            folders.append(layer)
    folders += [f"{root}/volumes/{name}/_data" for root in roots[:1] for name in files.names(f"{root}/volumes")]
    folders += _written_mounts(engine, full)
    folders += [f"{mount.point.rstrip('/')}/{name}" for mount in full for name in files.names(mount.point)]
    folders, points = list(dict.fromkeys(folders)), {mount.point for mount in full}
    for index, folder in enumerate(folders):
        # A fair share, though never a tiny one, so that one huge folder cannot use up the others' time.
        left = deadline - time.monotonic()
        if left <= 0:
            files.capture.missing["walk"] = f"{len(folders) - index} folders were left when time ran out"
            return
        is_other_mount = (folder.rpartition("/")[0] or "/") in points and os.path.ismount(files.root + folder)
        if not is_other_mount:
            _walk(files, folder, time.monotonic() + left / min(3, len(folders) - index))


def _written_mounts(engine: Engine, full: list[Mount]) -> list[str]:
    """The folders on a full filesystem that containers may write to."""
    table = parse_mounts(engine.files.capture.text(catalogue.MOUNTS) or "")
    mounts = (mount for container in engine.inspected for mount in container.get("Mounts") or ())
    sources = (mount.get("Source") for mount in mounts if mount.get("RW"))
    whole = {mount.point for mount in table}
    return [one for one in sources if isinstance(one, str) and one not in whole and mount_of(one, table) in full]


def _walk(files: HostFiles, folder: str, deadline: float) -> None:
    try:
        top = os.lstat(files.root + folder)
    except OSError:
        return
    size, count, whole = top.st_blocks * 512, 0, True
    pending = (
        [] if os.path.islink(files.root + folder) or os.path.isfile(files.root + folder) else [files.root + folder]
    )
    while pending and time.monotonic() < deadline:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    with contextlib.suppress(FileNotFoundError):
                        status = entry.stat(follow_symlinks=False)
                        if status.st_dev == top.st_dev:
                            size, count = size + status.st_blocks * 512, count + 1
                            pending += [entry.path] if entry.is_dir(follow_symlinks=False) else []
                    if time.monotonic() > deadline:
                        whole = False
                        break
        except OSError:
            whole = False
    files.record(f"walk:{folder}", f"{size} {count} {'whole' if whole and not pending else 'partial'}")
