"""Answers the second pass from this machine's own files."""

from __future__ import annotations

import errno
import itertools
import os
import stat
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any

from advisor.capture.live.deadline import Task
from advisor.capture.lookups.reader import (
    ANSWER_SECONDS,
    INSIDE,
    MOST_HANGS,
    MOST_NAMES,
    Answer,
    Entry,
    Space,
    T,
    no_answer,
)
from advisor.formats.folder_sizes import Usage

Inspect = Callable[[str, str], "dict[str, Any] | None"]
_LONGEST_BATCH_SECONDS = 30.0


class LocalReader:
    def __init__(
        self,
        root: str,
        inspect: Inspect,
        replies: Mapping[str, dict[str, Any]] | None = None,
        images: Callable[[], list[dict[str, Any]]] = list,
    ) -> None:
        """`root` is where the host's / is mounted, or empty. `replies` are the whole inspects of the first pass."""
        self._root, self._inspect, self._replies = root, inspect, replies or {}
        self._images = images
        self._hung: tuple[str, ...] = ()  # folders, each with a slash at its end

    def stat(self, paths: Sequence[str]) -> list[Answer[Entry]]:
        return self._each(paths, _stat)

    def link(self, paths: Sequence[str]) -> list[Answer[str]]:
        return self._each(paths, lambda folder, name: os.readlink(name, dir_fd=folder))

    def names(self, paths: Sequence[str]) -> list[Answer[list[str]]]:
        return self._each(paths, _names)

    def read(self, paths: Sequence[str], limit: int) -> list[Answer[bytes]]:
        return self._each(paths, lambda folder, name: _read(folder, name, limit))

    def end(self, path: str, limit: int) -> Answer[bytes]:
        return self._each([path], lambda folder, name: _read(folder, name, limit, from_end=True))[0]

    def space(self, paths: Sequence[str]) -> list[Answer[Space]]:
        return self._each(paths, _space)

    def usage(self, folder: str, depth: int, seconds: float) -> Answer[Usage]:
        """du is several times faster than a walk in Python, and counts a file with many links once."""
        from advisor.capture.lookups.shell import ShellReader

        with closing(ShellReader(["sh", "-s"], None)) as shell:
            return shell.usage(self._root + folder, depth, seconds)

    def inspect(self, kind: str, identifier: str) -> dict[str, Any] | None:
        return self._inspect(kind, identifier)

    def images(self) -> list[dict[str, Any]]:
        return self._images()

    def known_settings(self, containers: Sequence[str], data_root: str) -> dict[str, dict[str, Any]]:
        return {identifier: self._replies[identifier] for identifier in containers if identifier in self._replies}

    def _each(self, paths: Sequence[str], ask: Callable[[int | None, str], T]) -> list[Answer[T]]:
        """A path that hangs costs its own answer, and those of the paths under it."""
        answers: list[Answer[T]] = []
        while len(answers) < len(paths):
            answers += self._until_one_hangs(paths[len(answers) :], ask)
        return answers

    def _until_one_hangs(self, paths: Sequence[str], ask: Callable[[int | None, str], T]) -> list[Answer[T]]:
        answers: list[Answer[T]] = []

        def work(task: Task) -> None:
            for path in itertools.takewhile(lambda _: not task.abandoned, paths):
                answers.append(self._answer(path, ask))
                task.beat()

        if Task(work).wait(_LONGEST_BATCH_SECONDS, stall=ANSWER_SECONDS) is None:
            return answers
        done = answers[: len(paths) - 1]
        self._hung += (paths[len(done)].partition(INSIDE)[0] + "/",)
        return [*done, no_answer()]

    def _answer(self, path: str, ask: Callable[[int | None, str], T]) -> Answer[T]:
        if len(self._hung) >= MOST_HANGS or f"{path}/".startswith(self._hung):
            return no_answer()
        try:
            if INSIDE not in path:
                return ask(None, self._root + path)
            with _place(self._root + path) as (folder, name):
                return ask(folder, name)
        except OSError as error:
            return error.with_traceback(None)  # which would keep every frame of the capture alive


@contextmanager
def _place(path: str) -> Iterator[tuple[int, str]]:
    """The last name of a path, and its open folder. A container that swaps a folder for a link gains nothing."""
    base, _, inside = path.partition(INSIDE)
    *folders, name = inside.split("/")
    with _opened(None, base, os.O_PATH) as start:
        folder = os.dup(start)
    try:
        for step in folders:
            with _opened(folder, step, os.O_PATH | os.O_DIRECTORY) as inner:
                os.dup2(inner, folder, inheritable=False)
        yield folder, name or "."
    finally:
        os.close(folder)


@contextmanager
def _opened(folder: int | None, name: str, flags: int) -> Iterator[int]:
    descriptor = os.open(name, flags if folder is None else flags | os.O_NOFOLLOW, dir_fd=folder)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _stat(folder: int | None, name: str) -> Entry:
    found = os.stat(name, dir_fd=folder, follow_symlinks=False)
    is_whiteout = stat.S_ISCHR(found.st_mode) and not found.st_rdev
    owner = found.st_uid, found.st_gid
    return Entry(found.st_mode, *owner, found.st_size, found.st_mtime, found.st_dev, found.st_ino, is_whiteout)


def _names(folder: int | None, name: str) -> list[str]:
    with _opened(folder, name, os.O_RDONLY | os.O_DIRECTORY) as descriptor, os.scandir(descriptor) as listing:
        return sorted(entry.name for entry in itertools.islice(listing, MOST_NAMES))


def _read(folder: int | None, name: str, limit: int, from_end: bool = False) -> bytes:
    # Opening a device or a pipe can have effects, so its kind is asked first.
    if not stat.S_ISREG(os.stat(name, dir_fd=folder, follow_symlinks=folder is None).st_mode):
        raise OSError(errno.EINVAL, "not a regular file")
    flags = os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY
    with _opened(folder, name, flags) as descriptor, open(descriptor, "rb", closefd=False) as file:
        if from_end:
            file.seek(max(0, os.fstat(descriptor).st_size - limit))
        return file.read(limit) or b""


def _space(folder: int | None, name: str) -> Space:
    with _opened(folder, name, os.O_PATH) as descriptor:
        usage = os.fstatvfs(descriptor)
    size, available, free = (blocks * usage.f_frsize for blocks in (usage.f_blocks, usage.f_bavail, usage.f_bfree))
    return Space(size, available, free, usage.f_files, usage.f_ffree)
