"""The host as the second pass sees it: what the first pass captured, and a way to ask for more."""

from __future__ import annotations

import time
from functools import cached_property
from typing import Any

from advisor import catalogue
from advisor.capture.lookups.layers import Layers
from advisor.capture.lookups.processes import members_of
from advisor.capture.lookups.reader import Reader
from advisor.capture.lookups.root import ContainerRoot
from advisor.capture.model import Capture, Reading, compact_json
from advisor.capture.named import is_named
from advisor.formats.processes import Stat

BUDGET_SECONDS = 15.0  # for each step
MOST_ASKED = 30  # of the daemon, one container at a time


class Host:
    def __init__(self, capture: Capture, reader: Reader, wanted: catalogue.ExtraFiles) -> None:
        self.capture, self.reader, self.wanted = capture, reader, wanted
        self._whole: dict[tuple[str, str], dict[str, Any] | None] = {}
        self._roots: dict[str, ContainerRoot] = {}
        self.log_files: dict[str, list[str]] = {}  # the keys of those that were read, by their container's id
        self.start_clock()

    def start_clock(self) -> None:
        self._give_up = time.monotonic() + BUDGET_SECONDS

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._give_up

    @cached_property
    def containers(self) -> dict[str, dict[str, Any]]:
        """What the capture keeps of each container's inspect, by its id."""
        keys = (key for key in self.capture.keys("api:/containers/") if key.count("/") == 3 and key.endswith("/json"))
        replies = {key.split("/")[2]: self.capture.json(key) for key in keys}
        return {identifier: reply for identifier, reply in replies.items() if isinstance(reply, dict)}

    @cached_property
    def failed(self) -> dict[str, dict[str, Any]]:
        """Those of `containers` that have restarted, ended with an error or are unhealthy."""
        return {identifier: container for identifier, container in self.containers.items() if _has_failed(container)}

    @cached_property
    def running(self) -> dict[str, dict[str, Any]]:
        return {
            its: container for its, container in self.containers.items() if (container.get("State") or {}).get("Pid")
        }

    @cached_property
    def settings(self) -> dict[str, dict[str, Any]]:
        """`containers`, each with its whole environment, labels and arguments. They hold secrets: never record them."""
        wholes = self.reader.known_settings(list(self.containers), self.data_root)
        lacking = [identifier for identifier in self.containers if identifier not in wholes][:MOST_ASKED]
        wholes |= {its: reply for its in lacking if self.has_time and (reply := self.whole("containers", its))}
        return {
            identifier: {**self.containers[identifier], "Config": whole.get("Config") or {}, "Args": whole.get("Args")}
            for identifier, whole in wholes.items()
        }

    @cached_property
    def data_root(self) -> str:
        info = self.capture.json("api:/info")
        return (info.get("DockerRootDir") if isinstance(info, dict) else None) or catalogue.DATA_FOLDERS[0]

    @cached_property
    def named(self) -> list[str]:
        """The ids of the containers that the user asked about."""
        globs = self.wanted.named
        return [identifier for identifier, reply in self.containers.items() if globs and is_named(reply, globs)]

    @cached_property
    def members(self) -> dict[str, dict[str, Stat]]:
        """The processes of each container that has some, by their ids, the oldest first."""
        return members_of(self.capture)

    @cached_property
    def owners(self) -> dict[str, str]:
        """Each process's container."""
        return {pid: identifier for identifier, members in self.members.items() for pid in members}

    @cached_property
    def machine(self) -> str:
        """As `uname -m` prints it."""
        info = self.capture.json("api:/info")
        return str(info.get("Architecture")) if isinstance(info, dict) else ""

    def whole(self, kind: str, identifier: str) -> dict[str, Any] | None:
        """The whole inspect of one of the `containers` or `images`. It holds secrets: never record it."""
        if (kind, identifier) not in self._whole:
            self._whole[kind, identifier] = self.reader.inspect(kind, identifier)
        return self._whole[kind, identifier]

    def root(self, identifier: str) -> ContainerRoot:
        if identifier not in self._roots:
            container = self.whole("containers", identifier) or self.containers[identifier]
            self._roots[identifier] = ContainerRoot.of(container, self._layers.of(container), self.reader)
        return self._roots[identifier]

    def record(self, key: str, value: Any) -> None:
        """The key needs a declaration in the catalogue, which says how much of it may leave the host."""
        self.capture.add(key, Reading(compact_json(value)))

    @cached_property
    def _layers(self) -> Layers:
        return Layers(self.reader, self.data_root)


def _has_failed(container: dict[str, Any]) -> bool:
    state = container.get("State") or {}
    is_unhealthy = (state.get("Health") or {}).get("Status") == "unhealthy"
    return bool(container.get("RestartCount") or state.get("ExitCode") or is_unhealthy)
