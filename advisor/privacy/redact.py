"""Cuts a capture down to what may leave the host, whichever source or version made it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from advisor import catalogue
from advisor.capture.model import Capture, Reading, compact_json
from advisor.catalogue.model import Privacy
from advisor.facts.declared import is_allowed
from advisor.formats.regex import regex
from advisor.formats.timestamps import starts_with_stamp
from advisor.privacy import allowlist
from advisor.privacy.allowlist import trim_mounts
from advisor.privacy.logs import storable
from advisor.privacy.scrub import REMOVED, scrub

NEVER_KEPT = (
    "environment values",
    "container logs, except what failed on what, and what a signature matched",
    "command arguments",
    "labels, except Compose, Swarm and Kubernetes names",
    "log, volume and mount options",
    "registry and proxy settings",
)
_SYSTEM_LINE = regex(r"^\[ *\d+\.\d+\] |^.{0,120}? (?:kernel|(?:dockerd|containerd|kubelet|systemd)\[\d+\]): ")
_STAMP = regex(r".{0,120}?(?:\d\d:\d\d:\d\d[\d.,:+Z-]*(?: [AP]M)?(?: [A-Z]{3,4})?(?: [+-]?\d{4})?|\d\])")

Finder = Callable[[str], Iterable[int]]


@dataclass
class Redacted:
    capture: Capture
    lines_dropped: int  # of pasted text
    credentials: int  # places where one was removed, by the source or here


def redact(capture: Capture, needed_lines: Finder, labels: Iterable[str] = (), with_logs: bool = False) -> Redacted:
    """`needed_lines` gives the offsets of the lines in a text that a log signature matches."""
    result = Redacted(replace(capture, readings={}), 0, 0)
    result.capture.missing = {key: scrub(why) for key, why in capture.missing.items()}
    result.capture.notes = [scrub(note) for note in capture.notes]
    for key, samples in capture.readings.items():
        privacy = privacy_of(key)
        if privacy is None:
            result.capture.missing[scrub(key)] = "it has no privacy class, and was not kept"
        for reading in samples if privacy else ():
            text = reading.text
            if privacy is Privacy.MESSAGES:
                kept = messages_only(text, needed_lines)
                result.lines_dropped += lines_changed(text, kept)
                text = kept
            elif privacy is Privacy.OUTPUT:
                text = text if with_logs else times_only(reading)
            elif privacy in (Privacy.NAMES, Privacy.LOG) and not key.startswith("log:"):
                text = _cleaned(key, text, tuple(labels))
            text = storable(text, key)
            result.credentials += text.count(REMOVED)
            result.capture.add(key, reading._replace(text=text))
    return result


def map_strings(value: Any, change: Callable[[str, str], str], key: str = "") -> Any:
    """Decoded JSON with `change(nearest key, string)` applied to every string in it."""
    if isinstance(value, dict):
        return {name: map_strings(item, change, name) for name, item in value.items()}
    if isinstance(value, list):
        return [map_strings(item, change, key) for item in value]
    return change(key, value) if isinstance(value, str) else value


def decoded(text: str) -> Any:
    """The list or object that `text` holds, or None."""
    try:
        return json.loads(text) if text.startswith(("{", "[")) else None
    except (ValueError, RecursionError):
        return None


def privacy_of(key: str) -> Privacy | None:
    """None for what nobody has declared. The files that a pack may ask for hold figures alone."""
    if declared := catalogue.input_of(key):
        return declared.privacy
    in_cgroup = key.startswith(("cgroup:", "/sys/fs/cgroup/", "/cgroup/"))
    of_a_pack = is_allowed("host", key) or (in_cgroup and is_allowed("container", key.rpartition("/")[2]))
    return Privacy.FIGURES if of_a_pack else None


def _cleaned(key: str, text: str, labels: tuple[str, ...]) -> str:
    if key == catalogue.MOUNTS:
        return scrub(trim_mounts(text))
    value = decoded(text)
    if value is None:
        return text if key.startswith("/proc/") else scrub(catalogue.kept_lines(key, text))
    return compact_json(map_strings(allowlist.keep(value, allowlist.tree_of(key, labels)), _scrub_field))


@lru_cache(maxsize=1024)  # containers have most of their settings in common
def _scrub_field(key: str, text: str) -> str:
    """An image such as `auth:1.2` or `token-service:v3` is no credential."""
    if key in (
        "Args",
        "Env",
        "signature",
        "signatures",
        "pattern",
        "not_for",
    ):  # the allowlist's settings, and a pack's own words
        return text
    return text if key in ("Image", "image") and "://" not in text else scrub(text)


def messages_only(text: str, needed_lines: Finder) -> str:
    """The system's own log lines and those that are needed. Of others only the time stays, for the ages."""
    needed, kept, start = sorted(needed_lines(text), reverse=True), [], 0
    for line in text.split("\n"):
        start += len(line) + 1
        is_needed = False
        while needed and needed[-1] < start:
            is_needed = needed.pop() >= 0
        kept.append(line if is_needed or (_time_of(line) and _SYSTEM_LINE.match(line)) else _time_of(line))
    return "\n".join(kept)


def times_only(reading: Reading) -> str:
    """Of a container's output. A pasted one keeps its times, since the text's ages count from the newest."""
    return "\n".join(map(_time_of, reading.text.split("\n"))) if reading.origin else ""


def lines_changed(before: str, after: str) -> int:
    return sum(old != new for old, new in zip(before.split("\n"), after.split("\n")))


def _time_of(line: str) -> str:
    stamp = _STAMP.match(line) if line and starts_with_stamp(line) else None
    return stamp[0] if stamp else ""
