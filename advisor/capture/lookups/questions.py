"""Turns each object that a container's failures name into a question to the host."""

from __future__ import annotations

import contextlib
import posixpath
from collections.abc import Iterator

from advisor.capture.lookups.files import Answer, about_path, files_under
from advisor.capture.lookups.host import Host
from advisor.capture.lookups.settings import Settings
from advisor.failures.model import ABOUT_A_PLACE, Failure

MOST_MOUNTS = 12
NEWEST_FILES = 4
_PID_FOLDERS = ("/run", "/var/run", "/tmp")
_PID_ENDINGS = (".pid", "/pid", "-lock")
_EMPTY_BY_NATURE = (".log", ".lock", ".pid", "keep", "/__init__.py", "-wal", "-journal", "/LOCK")


class Questions:
    def __init__(self, host: Host, identifier: str) -> None:
        self.host, self.container = host, host.containers[identifier]
        self.settings = Settings(host, identifier)
        self.root = self.settings.root
        self.paths: dict[str, Answer] = {}
        self.commands: dict[str, Answer] = {}
        self.variables: dict[str, Answer] = {}

    def answers(self, failures: list[Failure]) -> Answer:
        implied: dict[str, list[str]] = {}
        for failure in failures:
            if self.host.has_time:
                self._ask(failure)
                if failure.condition not in implied and not any(path.startswith("/") for path in failure.paths):
                    implied[failure.condition] = [
                        self._path(path, failure.condition) for path in self._implied(failure)
                    ]
        tables = {"paths": self.paths, "commands": self.commands, "variables": self.variables}
        # Lists, since names that stand as keys would be neither scrubbed nor anonymized.
        found: Answer = {
            name: [{"asked": asked, **answer} for asked, answer in table.items()] for name, table in tables.items()
        }
        found["implied"] = [{"condition": condition, "paths": paths} for condition, paths in implied.items() if paths]
        found["user"] = self.settings.user() if self.paths else None
        return {name: answers for name, answers in found.items() if answers}

    def _ask(self, failure: Failure) -> None:
        # A shell gives 126 and 127 for a command that it could not run, in words that could be about any file.
        was_run = failure.operation == "exec" or (self.container.get("State") or {}).get("ExitCode") in (126, 127)
        for path in (*failure.paths, *failure.nearby_paths, *[failure.command] * ("/" in failure.command)):
            self._path(path, "exec" if was_run else failure.condition)
        if failure.command and "/" not in failure.command:
            self._command(failure.command)
        empty = self.settings.empty_variables()[:MOST_MOUNTS] if failure.condition == "EMPTY_VALUE" else []
        self.variables |= {name: self.settings.variable(name) for name in (*failure.variables, *empty)}

    def _path(self, asked: str, condition: str) -> str:
        answer = about_path(self.root, posixpath.join(self.settings.working_folder, asked), condition)
        with contextlib.suppress(OSError):
            if "in_image" in answer or (answer.get("parts") and answer["parts"][-1]["path"] != answer["path"]):
                answer |= self.settings.override_of(answer["path"])
            if interpreter := answer.get("interpreter"):
                is_there = (
                    self.root.find(interpreter) if "/" in interpreter else self._command(interpreter).get("found_at")
                )
                answer["interpreter_found"] = bool(is_there)
        self.paths.setdefault(asked, {}).update(answer)
        return asked

    def _command(self, name: str) -> Answer:
        if name not in self.commands:
            self.commands[name] = {}
            with contextlib.suppress(OSError):
                self.commands[name] = self.settings.command(name)
            if found := self.commands[name].get("found_at"):
                self._path(found, "exec")
        return self.commands[name]

    def _implied(self, failure: Failure) -> Iterator[str]:
        """Where an engineer would look when the error gives no whole path."""
        mounts = (self.container.get("Mounts") or [])[:MOST_MOUNTS]
        written = [mount["Destination"] for mount in mounts if mount.get("RW")]
        if failure.condition in ABOUT_A_PLACE and failure.operation not in ("connect", "listen"):
            yield from (mount["Destination"] for mount in mounts)
            yield from (self.container.get("HostConfig") or {}).get("Tmpfs") or ()
            yield "/"
        elif failure.condition == "ENOENT" and not (failure.paths or failure.command):
            with contextlib.suppress(OSError):
                yield from (path for path in self.settings.paths_given()[:MOST_MOUNTS] if not self.root.find(path))
        elif failure.condition == "ALREADY_RUNNING":
            folders = (*_PID_FOLDERS, *written, self.settings.working_folder)
            paths = (file.path for folder in folders for file in files_under(self.root, folder, 3, True))
            pid_files = dict.fromkeys(path for path in paths if path.endswith(_PID_ENDINGS))
            yield from list(pid_files)[:NEWEST_FILES]
        elif failure.condition == "BAD_DATA":
            single = [mount["Destination"] for mount in mounts if not mount.get("RW")]
            files = (
                file
                for folder in (*written, *single)
                for file in files_under(self.root, folder, 2 * (folder in written))
            )
            with_content = (file for file in files if not file.path.endswith(_EMPTY_BY_NATURE))
            yield from (file.path for file in sorted(with_content, key=lambda file: -file.entry.changed)[:NEWEST_FILES])
