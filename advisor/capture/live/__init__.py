"""Captures this host. Each part runs as a task with a deadline, so that nothing which hangs can hang the check."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import closing

from advisor import catalogue
from advisor.capture.live import containers, descriptors, logs, network, output, pods, remote, space
from advisor.capture.live.daemons import Daemons
from advisor.capture.live.deadline import Task
from advisor.capture.live.docker_files import DockerFiles
from advisor.capture.live.endpoint import resolve_endpoint
from advisor.capture.live.engine import Engine
from advisor.capture.live.hostfiles import HostFiles
from advisor.capture.live.sampler import Sampler
from advisor.capture.lookups import look_closer
from advisor.capture.model import Capture
from advisor.catalogue import ExtraFiles
from advisor.errors import AdvisorError
from advisor.privacy.environment import remove_secrets

KERNEL_SECONDS = 10.0  # for one of the kernel's files
MAX_PART_SECONDS = 60.0  # for a part that is slow but makes progress
MAX_SURVEY_SECONDS = 300.0  # each step of it has a limit of its own
SLOW_START_SECONDS = 1.0  # of CPU before the capture begins; a usual machine needs a quarter of this
QUIET_SECONDS = 0.4
MAX_SETTLE_SECONDS = 30.0
SURVEY, CONTAINER_FILES, SETTINGS = "containers", "containers' files", "settings"
NO_EXTRA = ExtraFiles()


def capture_live(
    window: float,
    root: str | None = None,
    deep: bool = False,
    progress: Callable[[float], None] = lambda elapsed: None,
    extra: ExtraFiles = NO_EXTRA,
) -> Capture:
    with closing(_engine_at(root, extra)) as engine:
        engine.files.capture.window_seconds = window
        if engine.endpoint.elsewhere:
            remote.survey(engine, extra)
        elif capture := _LiveCapture(engine, window, progress, extra).run(deep):
            return capture
        return remote.finish(engine, window, extra)


def glance_at_host(root: str | None) -> tuple[Capture, Engine]:
    """Its containers, networks and listeners, with no window and no log. Close the engine after the last question."""
    engine = _engine_at(root, NO_EXTRA)
    if engine.endpoint.elsewhere:
        remote.survey(engine, NO_EXTRA)
    elif capture := _LiveCapture(engine, 0.0, lambda elapsed: None, NO_EXTRA).glance():
        return capture, engine
    return remote.snapshot(engine), engine


def _engine_at(root: str | None, extra: ExtraFiles) -> Engine:
    if root is not None and not os.path.isdir(os.path.join(root, "proc")):
        raise AdvisorError(f"--root {root} has no proc folder; give the place where the host's / is mounted")
    files = HostFiles(root)
    return Engine(files, resolve_endpoint(files), extra.labels, extra.since)


class _LiveCapture:
    def __init__(self, engine: Engine, window: float, progress: Callable[[float], None], extra: ExtraFiles) -> None:
        self.engine, self.files, self.window, self.progress = engine, engine.files, window, progress
        self.extra, self.logs = extra, extra.logs
        self.sampler = Sampler(self.files, extra)
        self.daemons = Daemons(self.sampler, self.engine)
        self.side: dict[str, tuple[Task, float]] = {}  # what: its task and its time limit
        self._last_in_turn: Task | None = None

    def run(self, deep: bool) -> Capture | None:
        """None if the daemon turns out not to be this host's."""
        from advisor.capture.lookups.local import LocalReader  # it uses this package's deadlines

        engine = self.engine
        self._sample_this_host()
        if self._is_remote():
            return None
        if (full := space.nearly_full(engine, self.sampler.mounts)) or deep:
            space.measure_usage(engine, full, deep)
        capture = self._snapshot()
        remove_secrets(capture, engine.replies.get)
        reader = LocalReader(self.files.root, engine.whole, engine.replies, engine.list_images)
        look_closer(capture, reader, self.extra._replace(deep=deep))
        return capture

    def glance(self) -> Capture | None:
        self._within("containers' cgroups", self.sampler.find_containers)
        self._within("processes", lambda: self.sampler.processes(last=False))
        self._within("processes", self.daemons.find)
        settings = Task(lambda _: self._settings())
        self.side[SETTINGS] = settings, KERNEL_SECONDS
        self.side[SURVEY] = Task(lambda task: self._survey(task, settings)), 0
        self._wait_for_side_tasks()
        return None if self._is_remote() else self._snapshot()

    def _is_remote(self) -> bool:
        return remote.is_remote(self.engine, bool(self.sampler.members), self.daemons.dockerd is not None)

    def _snapshot(self) -> Capture:
        self.files.record_json("daemon:connection", {**self.engine.connection, "remote": False})
        return self.files.snapshot()

    def _wait_for_side_tasks(self) -> None:
        self._wait(SURVEY, self.side.pop(SURVEY)[0], MAX_SURVEY_SECONDS, MAX_SURVEY_SECONDS)
        for key, (task, seconds) in list(self.side.items()):  # the survey has added its own by now
            self._wait(key, task, seconds)

    def _sample_this_host(self) -> None:
        # Asking the daemon and reading logs fits inside the window. On a slow machine it would fill the window
        # and pass for the host's load, so there it goes first.
        is_slow = time.process_time() > SLOW_START_SECONDS
        self._within("containers' cgroups", self.sampler.find_containers)
        if is_slow:
            self._within("processes", self.daemons.find)
            self._start_side_tasks()
            self._settle()
        self._within("processes", lambda: self.sampler.processes(last=False))
        if not is_slow:
            self._within("processes", self.daemons.find)
        self._within("counters", lambda: self.sampler.counters(last=False))
        self._window()
        self._within("containers' cgroups", self.sampler.find_containers)
        self._within("counters", lambda: self.sampler.counters(last=True))
        self._within("processes", lambda: self.sampler.processes(last=True))
        self._wait_for_side_tasks()
        self._within(CONTAINER_FILES, lambda: space.read_container_files(self.engine, [], last=True))

    def _window(self) -> None:
        began = time.monotonic()
        for index in range(catalogue.SAMPLES):
            due = began + self.window * index / (catalogue.SAMPLES - 1)
            while (left := due - time.monotonic()) > 0:
                time.sleep(min(left, 0.25))
                self.progress(time.monotonic() - began)
            self._within("host counters", self.sampler.series)
            self.sampler.own_cpu()
            if not self.side:
                self._start_side_tasks()

    def _start_side_tasks(self) -> None:
        files = self.files
        settings = self._in_turn(lambda _: self._settings())
        self.side |= {
            SURVEY: (self._in_turn(lambda task: self._survey(task, settings)), 0),
            SETTINGS: (settings, KERNEL_SECONDS),
            "log:kernel": (Task(lambda _: logs.read_kernel_log(files)), KERNEL_SECONDS),
            "log:daemon": (Task(lambda _: logs.read_daemon_log(files)), logs.JOURNAL_SECONDS + 1),
            "pods": (Task(lambda _: pods.read_pods(files, " ".join(self.sampler.members), self.logs)), KERNEL_SECONDS),
            "descriptors": (self._in_turn(self._descriptors), descriptors.SECONDS),
        }
        for key, task in space.start_statfs(files, self.sampler.mounts).items():
            self.side[key] = task, space.STATFS_SECONDS

    def _start_container_files(self) -> None:
        """These need the daemon's answers."""
        task = self._in_turn(lambda _: space.read_container_files(self.engine, self._leaders(), last=False))
        self.side[CONTAINER_FILES] = task, KERNEL_SECONDS
        self.side["mounts' owners"] = Task(lambda _: output.read_mount_sources(self.engine)), space.STATFS_SECONDS
        task = self._in_turn(lambda task: network.read_network(self.files, self.engine.inspected, task))
        self.side["the network"] = task, network.SECONDS + 1

    def _in_turn(self, work: Callable[[Task], object]) -> Task:
        """For work that grows with the number of containers."""
        self._last_in_turn = task = Task(work, after=self._last_in_turn)
        return task

    def _leaders(self) -> list[str]:
        return [pids[0] for pids in self.sampler.members.values() if pids]

    def _survey(self, task: Task, settings: Task) -> None:
        engine = self.engine
        engine.finish(Task(self._ask_the_daemon))
        if not engine.answered:
            settings.wait(KERNEL_SECONDS)  # they say where Docker's files are
        if engine.answered or self.daemons.is_this_hosts():
            Task(lambda _: self._find_docker_files()).wait(containers.FILE_SECONDS)
        self._containers(task)
        self._start_container_files()

    def _ask_the_daemon(self, task: Task) -> None:
        if self.daemons.may_connect():
            self.engine.survey(task)

    def _find_docker_files(self) -> None:
        self.engine.docker_files = DockerFiles(self.files, space.data_root(self.engine))

    def _containers(self, task: Task) -> None:
        containers.read_containers(self.engine, self.sampler.by_container())
        task.beat()
        output.read_output(self.engine, self.logs, task)

    def _settings(self) -> None:
        self.daemons.read_settings()
        self.sampler.settings()
        self.daemons.read_rootless_names()

    def _descriptors(self, task: Task) -> None:
        dockerd = [self.daemons.dockerd.pid] if self.daemons.dockerd else []
        contained = [pid for pids in self.sampler.members.values() for pid in pids]
        others = [pid for pid in self.sampler.pids() if pid not in self.sampler.kernel_threads]
        descriptors.read_descriptors(self.files, dockerd + self._leaders(), contained, others, task)

    def _settle(self) -> None:
        """Waits until the side tasks are done, or are only waiting."""
        give_up = time.monotonic() + MAX_SETTLE_SECONDS
        while working := [task for task, _ in list(self.side.values()) if not task.done]:
            if not working[0].wait_while_it_works(give_up, QUIET_SECONDS):
                return

    def _within(self, what: str, work: Callable[[], None]) -> None:
        """A part that hung once is not tried again."""
        if what not in self.files.capture.missing:
            self._wait(what, Task(lambda _: work()), KERNEL_SECONDS)

    def _wait(self, what: str, task: Task, seconds: float, total: float = MAX_PART_SECONDS) -> None:
        if failure := task.wait(total, stall=seconds):
            self.files.capture.missing[what] = failure
