"""Reads a host's files into a capture, from `/` or from wherever they are mounted."""

from __future__ import annotations

import errno
import glob
import os
import re
import time
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

from advisor.capture.live.deadline import note_progress, reason
from advisor.capture.model import Capture, Reading, compact_json
from advisor.catalogue import kept_lines

CHUNK = 65536
MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_LINKS = 40


class HostFiles:
    def __init__(self, root: str | None = None) -> None:
        self.root = os.path.abspath(root).rstrip("/") if root else ""
        self.started = time.monotonic()
        self.capture = Capture("live")
        self._plain_folders: set[str] = set()  # found to be no links, on the way to some file

    @cached_property
    def own_container(self) -> str:
        """The id of the container that this runs in, if it looks at the host from one."""
        try:
            found = re.search(r"[0-9a-f]{64}", self.peek("/proc/self/cgroup")) if self.root else None
        except OSError:
            found = None
        return found[0] if found else "none of them"

    def record(self, key: str, text: str) -> None:
        self._keep(key, text, self._now())

    def _now(self) -> float:
        """A virtual machine's clock can cost as much as a file, so it is read once for several."""
        now = time.monotonic()
        note_progress(now)
        return round(now - self.started, 4)

    def _keep(self, key: str, text: str, at: float) -> None:
        samples = self.capture.readings.get(key)
        if samples:  # most files of an idle container stay the same, and one copy will do
            samples.append(Reading(samples[-1].text if samples[-1].text == text else text, at))
        else:
            self.capture.readings[key] = [Reading(text, at)]

    def record_json(self, key: str, value: Any) -> None:
        """`value` holds only JSON's own types and is not changed later, so it need not be decoded again."""
        text = compact_json(value)
        self.record(key, text)
        self.capture.decoded[key] = text, value

    def snapshot(self) -> Capture:
        """A copy that abandoned tasks can no longer change."""
        now = self.capture
        missing = now.missing.copy()
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            missing.update({key: "refused even to root" for key, why in missing.items() if why == "needs root"})
        copy = Capture(now.source, time.time(), now.window_seconds, now.readings.copy(), missing, now.notes[:])
        copy.decoded.update(now.decoded.copy())
        return copy

    def peek(self, path: str, whole: bool = True) -> str:
        """The text, not recorded. Raises OSError. A small kernel file comes in one read, so `whole` can be off."""
        return _text(self.root + path, whole)

    def read(self, path: str, whole: bool = True) -> str | None:
        """Records the file."""
        try:
            text = self.peek(path, whole)
        except OSError as error:
            self._failed(path, error)
            return None
        text = kept_lines(path, text) if whole else text
        self.record(path, text)
        return text

    def read_small(self, folder: str, names: Iterable[str]) -> None:
        """Records files of one folder that each come in one read. The kernel walks the folder's path only once."""
        try:
            opened = os.open(self.root + folder, os.O_RDONLY | os.O_DIRECTORY)
        except OSError as error:
            for name in names:
                self._failed(f"{folder}/{name}", error)
            return
        try:
            at = self._now()
            for name in names:
                try:
                    self._keep(f"{folder}/{name}", _text(name, False, opened), at)
                except OSError as error:
                    self._failed(f"{folder}/{name}", error)
        finally:
            os.close(opened)

    def _failed(self, path: str, error: OSError) -> None:
        """A file that does not exist leaves no trace: kernels differ, and processes end."""
        if not isinstance(error, (FileNotFoundError, NotADirectoryError, ProcessLookupError)):
            self.capture.missing[path] = reason(error)

    def read_all(self, paths: Iterable[str]) -> None:
        for path in paths:
            self.read(path)

    def expand(self, patterns: Iterable[str]) -> list[str]:
        """A path with no `*` is given whether or not it exists."""
        return [path for pattern in patterns for path in self._matching(pattern)]

    def candidates(self, patterns: Iterable[str]) -> list[str]:
        """As `expand`, but what follows a pattern's last `*/` is not looked for. Reading it will tell."""
        matching, paths = cache(self._matching), []
        for pattern in patterns:
            folder, star, rest = pattern.rpartition("*/")
            paths += [f"{found}/{rest}" for found in matching(f"{folder}*")] if star else matching(pattern)
        return paths

    def _matching(self, pattern: str) -> list[str]:
        found = sorted(glob.glob(glob.escape(self.root) + pattern)) if "*" in pattern else [self.root + pattern]
        return [path[len(self.root) :] for path in found]

    def names(self, folder: str) -> list[str]:
        try:
            return os.listdir(self.root + folder)
        except OSError:
            return []

    def exists(self, path: str) -> bool:
        return os.path.exists(self.root + path)

    def resolve(self, path: str) -> str:
        """Follows links as the host would: an absolute target stays under the root."""
        done, rest, followed = "", path.split("/"), 0
        while rest and followed < MAX_LINKS:
            name = rest.pop(0)
            if name == "..":
                done = done.rpartition("/")[0]
            elif rest and f"{done}/{name}" in self._plain_folders:
                done += "/" + name
            elif name not in ("", "."):
                try:
                    target = os.readlink(f"{self.root}{done}/{name}")
                except OSError as error:
                    done += "/" + name
                    if rest and error.errno == errno.EINVAL:
                        self._plain_folders.add(done)
                    continue
                done, rest, followed = "" if target[0] == "/" else done, target.split("/") + rest, followed + 1
        return done or "/"

    def statfs(self, path: str) -> None:
        try:
            usage = os.statvfs(self.root + path)
        except OSError as error:
            self.capture.missing[f"statfs:{path}"] = reason(error)
            return
        figures = (usage.f_frsize, usage.f_blocks, usage.f_bfree, usage.f_bavail, usage.f_files, usage.f_ffree)
        self.record(f"statfs:{path}", " ".join(map(str, figures)))

    def stat(self, scheme: str, path: str) -> None:
        """Records `size:PATH` or `mtime:PATH`."""
        try:
            self.record(f"{scheme}:{path}", str(getattr(os.stat(self.root + path), f"st_{scheme}")))
        except OSError as error:
            self.capture.missing[f"{scheme}:{path}"] = reason(error)


def _text(path: str, whole: bool, folder: int | None = None) -> str:
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY, dir_fd=folder)
    try:
        data = os.read(descriptor, CHUNK)
        while whole and len(data) < MAX_FILE_BYTES and (more := os.read(descriptor, CHUNK)):
            data += more
    finally:
        os.close(descriptor)
    return data.decode("utf-8", "backslashreplace")
