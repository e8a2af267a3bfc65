"""Over ssh, reads from Docker's own files what the daemon did not tell the collector in time."""

from __future__ import annotations

from advisor import catalogue
from advisor.capture.live.docker_files import FIRST_READ_BYTES
from advisor.capture.lookups.shell import ShellReader
from advisor.capture.model import Capture, Reading, compact_json
from advisor.formats import container_log, log_files
from advisor.privacy import allowlist
from advisor.privacy.blocks import without_blocks


def read_locked(capture: Capture, reader: ShellReader, wanted: catalogue.ExtraFiles) -> None:
    """Docker locks a container while it restarts it, so those in a loop are the ones that go unseen."""
    listed = [str(entry.get("Id")) for entry in capture.json("api:/containers/json") or () if isinstance(entry, dict)]
    unseen = [identifier for identifier in listed if identifier.isalnum() and _went_unseen(capture, identifier)]
    for identifier in unseen[: catalogue.FAILING_LOGS]:
        if not (saved := reader.saved(identifier)):
            continue
        key = f"api:/containers/{identifier}/json"
        if capture.missing.pop(key, None):
            kept = allowlist.keep(saved, allowlist.tree_of(key, wanted.labels))
            capture.add(key, Reading(compact_json(kept)))
        if wanted.logs and saved["HostConfig"]["LogConfig"]["Type"] == "json-file" and saved.get("LogPath"):
            _read_log(capture, f"output:{identifier}", reader.end(saved["LogPath"], FIRST_READ_BYTES))


def _went_unseen(capture: Capture, identifier: str) -> bool:
    return f"api:/containers/{identifier}/json" in capture.missing or f"output:{identifier}" in capture.missing


def _read_log(capture: Capture, key: str, end: bytes | OSError) -> None:
    if isinstance(end, OSError):
        return
    tail = log_files.json_tail(end, len(end) < FIRST_READ_BYTES, catalogue.LOG_LINES)
    if tail is None:
        return
    text, lost = container_log.readable(log_files.as_docker_logs(tail.entries), catalogue.LOG_LINE_LENGTH)
    capture.readings[key] = [Reading(without_blocks(text))]
    capture.missing.pop(key, None)
    if why := lost or (tail.damaged and container_log.DAMAGED):
        capture.missing[key] = why
