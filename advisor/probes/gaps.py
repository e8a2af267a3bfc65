"""Says what could not be seen, and why."""

from __future__ import annotations

import re

from advisor.capture.model import Capture
from advisor.facts.model import Facts, Gap
from advisor.formats.regex import regex

_SETTINGS = "some containers' settings"
# A missing key's pattern: what to call it, and the facts that it leaves unknown.
_TOPICS: dict[str, tuple[str, tuple[str, ...]]] = {
    r"log:kernel": ("kernel log", ("log.kernel",)),
    r"log:daemon": ("daemon log", ("log.daemon",)),
    r"(output|health):.*": ("some containers' logs", ("log.container-log", "log.health-output")),
    r"containers' logs": ("containers' logs", ("log.container-log", "log.health-output")),
    r"owner:.*": ("owners of mounted folders", ("mount.",)),
    r"api:/images/.*": ("some containers' images", ("image.",)),
    r"descriptors": ("open descriptors", ("container.descriptors", "daemon.descriptors", "host.inotify", "file.")),
    r"threads": ("what containers' threads wait for", ("container.pipe.", "container.lock.", "container.stuck_mount.")),
    r"/proc/PID/io": ("processes' own I/O", ("container.io.",)),
    r"/proc/pressure/.*|.*\.pressure": ("pressure stall information", ()),
    r"statfs:/proc/.*": ("containers' own filesystems", ("container.shm.", "container.rootfs.")),
    r"(size|mtime):.*": ("containers' files", ("container.logging.", "container.removal.")),
    r"api:/containers/.*/json": (_SETTINGS, ("container.restarts", "container.health")),
    r"api:/system/df": ("docker system df", ("daemon.usage", "daemon.reclaimable")),
    r"api:/events": ("docker events", ("container.events",)),
    r"daemon:config": ("daemon.json", ("daemon.config", "daemon.tcp")),
    r"net:(nft|ip6?tables-.*)": ("firewall rules", ("path.", "daemon.firewall")),
    r"walk": ("sizes of layers and volumes", ("container.layer.",)),
}
_GONE = regex(r"No such (file|process|container|image)")  # it ended while we looked, which hides nothing
_OF_A_CONTAINER = regex(r"(?:output:|health:|api:/containers/(?=\w+/json))(\w+)(?:/json)?")
_MOST_NAMED = 10
_COSTLY = ("daemon.usage", "daemon.reclaimable", "container.layer.")


def probe(capture: Capture, facts: Facts) -> None:
    gaps = _daemon(capture, facts)
    unseen: dict[tuple[str, tuple[str, ...]], dict[str, list[str]]] = {}  # containers' names, by topic and reason
    for key, why in capture.missing.items():
        if not _GONE.search(why):
            plain = key.replace("statfs:", "filesystem ").replace("api:", "Engine API "), ()
            what, unknown = next((topic for pattern, topic in _TOPICS.items() if re.fullmatch(pattern, key)), plain)
            if owner := _OF_A_CONTAINER.fullmatch(key):
                container = facts.find_container(owner[1])
                unseen.setdefault((what, unknown), {}).setdefault(why, []).append(
                    container.name if container else owner[1][:12]
                )
            else:
                gaps.append(Gap(what, why, unknown))
    for (what, unknown), reasons in unseen.items():
        why = "; ".join(f"{_listed(names)}: {reason}" for reason, names in reasons.items())
        gaps.append(Gap(what, why, unknown, essential=what == _SETTINGS))
    if (
        capture.source in ("live", "ssh")
        and "api:/info" in capture.readings
        and "api:/system/df" not in capture.readings
    ):
        gaps.append(Gap("sizes of images, layers and volumes", "measured only with --deep", _COSTLY))
    if "/proc/stat" in capture.readings and capture.window_seconds and "/proc/1/stat" not in capture.readings:
        gaps.append(Gap("other users' processes", "hidden from this user", ("container.tasks.", "host.tasks.")))
    told = {gap.what for gap in facts.gaps}
    facts.gaps += [gap for gap in {gap.what: gap for gap in reversed(gaps)}.values() if gap.what not in told][::-1]


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _daemon(capture: Capture, facts: Facts) -> list[Gap]:
    daemon = facts.daemon
    gaps = []
    if daemon.text("connection") not in (None, "ok"):
        absent = daemon.values.get("installed") is False and daemon.text("connection") == "absent"
        why = "Docker is not installed" if absent else daemon.text("connection_error") or "no answer"
        is_there = daemon.values.get("running") or daemon.text("connection") not in ("absent", "refused", "inactive")
        seen_in_files = any(_OF_A_CONTAINER.fullmatch(key) for key in capture.keys("api:/containers/"))
        gaps.append(Gap("the daemon", why, ("daemon.", "pool.", "container."), bool(is_there) and not seen_in_files))
    if daemon.values.get("remote"):
        facts.is_api_alone = True
        why = f"{daemon.text('endpoint')} is on another machine; run advisor there, or use --ssh"
        if product := facts.host.text("virtual_machine"):
            why = f"the Engine API shows no processes, disks, firewall or kernel log of {product}'s virtual machine"
        gaps.append(Gap("the daemon's host", why, ("host.", "disk.", "filesystem.", "file.", "interface.", "log.")))
    return gaps
