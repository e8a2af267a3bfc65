"""A daemon that is not this host's: its statistics and its view of containers' files stand in for the kernel's."""

from __future__ import annotations

import sys
import time

from advisor.capture.live.containers import read_containers
from advisor.capture.live.deadline import Task, side_by_side
from advisor.capture.live.engine import ANSWER_SECONDS, TOTAL_SECONDS, Engine
from advisor.capture.live.output import UNREAD, read_output
from advisor.capture.lookups import look_closer
from advisor.capture.model import Capture
from advisor.catalogue import ExtraFiles, engine_api
from advisor.privacy import allowlist
from advisor.privacy.environment import remove_secrets

MOST_SECONDS = 300.0  # for all containers; each question has a limit of its own


def is_remote(engine: Engine, containers_found: bool, daemon_found: bool) -> bool:
    """A local socket can be a tunnel or a proxy, so the daemon's own answers are compared with this machine."""
    if engine.endpoint.elsewhere or "Docker Desktop" in str(engine.info.get("OperatingSystem")):
        return True
    if engine.files.root or not engine.answered:
        return False
    theirs, ours = engine.info.get("KernelVersion"), engine.files.capture.text("/proc/sys/kernel/osrelease")
    if theirs and ours and theirs != ours.strip():
        return True
    running = any(one.get("State") == "running" for one in engine.listed)
    return running and not containers_found and not daemon_found


def shares_files(engine: Engine) -> bool:
    """Whether it runs in a virtual machine whose bind mounts come from this machine."""
    is_virtual = sys.platform != "linux" or "Docker Desktop" in str(engine.info.get("OperatingSystem"))
    return is_virtual and engine.endpoint.is_local


def survey(engine: Engine, wanted: ExtraFiles) -> None:
    def read(task: Task) -> None:
        read_containers(engine, {})
        task.beat()
        read_output(engine, wanted.logs, task)

    engine.finish(Task(engine.survey))
    if failure := Task(read).wait(MOST_SECONDS, stall=TOTAL_SECONDS):
        engine.files.capture.missing["api:/containers/"] = failure


def finish(engine: Engine, window: float, wanted: ExtraFiles) -> Capture:
    """For an engine that has been surveyed."""
    from advisor.capture.lookups.api import ApiHost, ApiReader

    _sample_statistics(engine, window)
    capture = snapshot(engine)
    if shares_files(engine):
        from advisor.capture.live.desktop_log import read_desktop_log
        from advisor.capture.live.shared_folders import read_sources

        engine.files.capture = capture  # without what a first pass read of this machine
        Task(lambda _: read_sources(engine)).wait(ANSWER_SECONDS)
        Task(lambda _: read_desktop_log(engine)).wait(ANSWER_SECONDS)
        capture = engine.files.snapshot()
    remove_secrets(capture, engine.replies.get)
    look_closer(capture, ApiReader(engine, shares_files(engine)), wanted, ApiHost)
    return capture


def snapshot(engine: Engine) -> Capture:
    """What the daemon said, and the laptop if it runs there."""
    connection = {key: engine.connection.get(key) for key in ("endpoint", "state", "error", "seconds")}
    connection["remote"] = True
    if sys.platform != "linux" and engine.endpoint.is_local:
        from advisor.capture.live import laptop

        laptop.read_laptop(engine)
        if laptop.has_no_docker(engine):
            connection.update(installed=False, remote=False)
    engine.files.record_json("daemon:connection", connection)
    return _without_local_readings(engine.files.snapshot())


def _sample_statistics(engine: Engine, window: float) -> None:
    running = [one["Id"] for one in engine.listed if one.get("State") == "running"]
    tree = allowlist.compile_paths(engine_api.STATS)
    query = {"stream": "false", "one-shot": "true"}  # older engines ignore one-shot, and take a second or two

    def ask(task: Task, container: str) -> None:
        engine.optional(task, f"/containers/{container}/stats", tree, **query)  # type: ignore[arg-type]

    began = time.monotonic()
    for start in (began, began + window) if running else ():
        time.sleep(max(0.0, start - time.monotonic()))
        side_by_side(ask, running, TOTAL_SECONDS, stall=ANSWER_SECONDS + 1)


def _without_local_readings(capture: Capture) -> Capture:
    def is_theirs(key: str) -> bool:
        return key.startswith(("api:/", "output:", "health:", "laptop:")) or key in ("daemon:connection", UNREAD)

    capture.readings = {key: samples for key, samples in capture.readings.items() if is_theirs(key)}
    capture.missing = {key: why for key, why in capture.missing.items() if is_theirs(key)}
    return capture
