"""Chooses the failures of each container that are worth a look, and records the answers as lookup:ID."""

from __future__ import annotations

from typing import Any

from advisor.capture.lookups.host import Host
from advisor.facts.logs import index_of
from advisor.failures.model import ABOUT_A_PLACE, Failure
from advisor.failures.read import failure_of, failures_in
from advisor.privacy.scrub import scrub_output

MOST_CONTAINERS = 100
MOST_FAILURES = 6  # of one container, the newest
_TYPED_PARTS = {"path", "command", "variable"}


def look(host: Host) -> None:
    by_urgency = sorted(host.containers.items(), key=lambda entry: _seems_well(entry[1]))
    asked = 0
    for identifier, container in by_urgency:
        if failures := _worth_a_look(host, identifier, container):
            if asked < MOST_CONTAINERS and host.has_time:
                from advisor.capture.lookups.questions import Questions

                host.record(f"lookup:{identifier}", Questions(host, identifier).answers(failures))
            else:
                host.capture.missing[f"lookup:{identifier}"] = "too many containers have errors; --container picks one"
            asked += 1


def _seems_well(container: dict[str, Any]) -> bool:
    state = container.get("State") or {}
    is_unhealthy = (state.get("Health") or {}).get("FailingStreak")
    return not (state.get("Restarting") or state.get("ExitCode") or container.get("RestartCount") or is_unhealthy)


def _worth_a_look(host: Host, identifier: str, container: dict[str, Any]) -> list[Failure]:
    """The newest first. Of a container that seems well, only its own errors that give a condition."""
    start_error = str((container.get("State") or {}).get("Error") or "")
    keys = (f"output:{identifier}", *host.log_files.get(identifier, ()), f"health:{identifier}")
    logs = [host.capture.text(key) or "" for key in keys]
    found = [*(failure for text in logs for failure in failures_in(text, True)), *failures_in(start_error)]
    if _seems_well(container):
        found = [failure for failure in found if failure.condition and failure.level != "info"]
    found = [failure for failure in found if not failure.about_request or failure.condition in ("EACCES", "ENOSPC")]
    wanted = [failure for failure in reversed(found) if _raises_a_question(failure)][:MOST_FAILURES]
    if host.wanted.logs and not _seems_well(container):
        hits = index_of(host.wanted.logs.signatures).hits("\n".join([*logs, start_error]))
        newest = {hit.signature: hit for hit in hits if _TYPED_PARTS & hit.parts.keys()}
        for hit in list(newest.values())[:MOST_FAILURES]:
            line = scrub_output(hit.line)
            wanted.append(failure_of(line, hit.pattern.match(line) or {}))
    return wanted


def _raises_a_question(failure: Failure) -> bool:
    implies_one = failure.condition in (*ABOUT_A_PLACE, "ENOENT", "BAD_DATA", "ALREADY_RUNNING", "EMPTY_VALUE")
    return implies_one or bool(failure.paths or failure.nearby_paths or failure.command or failure.variables)
