"""The daemon from outside: whether it runs and answers, its flags and daemon.json."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase
from itertools import takewhile
from typing import Any

from advisor.capture.model import Capture
from advisor.catalogue.kernel import SOCKET_UNITS
from advisor.facts.model import Facts
from advisor.formats.regex import regex
from advisor.probes.rows import rows_of
from advisor.probes.values import dig, flag, number, size, strings, words

# Flags whose key in daemon.json is not their own name.
_CONFIG_KEYS = {
    "H": "hosts",
    "host": "hosts",
    "s": "storage-driver",
    "g": "graph",
    "label": "labels",
    **{name: name + "s" for name in ("log-opt", "storage-opt", "exec-opt", "dns-opt", "default-network-opt")},
    **{name: name + "s" for name in ("registry-mirror", "default-ulimit", "default-address-pool", "cdi-spec-dir")},
    **{name: name + "s" for name in ("authorization-plugin", "node-generic-resource")},
    "insecure-registry": "insecure-registries",
}  # --add-runtime is left out: dockerd merges its runtimes with those of the file
_FALSE = ("0", "f", "false")  # as Go reads a flag
_LOOPBACK = regex(r"(?:tcp://)?(?:127\.|localhost\b|\[::1\]|:|$)")  # dockerd reads no host as localhost
_READS_BOM, _TLS_VERIFIES = (23, 0), (20, 10)  # since these versions


def probe(capture: Capture, facts: Facts) -> None:
    _connection(capture, facts)
    config, flags = capture.json("daemon:config"), _flags(capture.text("flags:dockerd"))
    source = capture.cite("daemon:config", words(config, "path") or "daemon.json")
    if isinstance(config, dict):
        values, error = config.get("values"), words(config, "error")
        readable = _is_at_least(_READS_BOM, facts) if config.get("bom") else True
        error = error or (
            "it starts with a byte-order mark, which Docker reads only since 23" if readable is False else None
        )
        facts.daemon.update(
            {
                "config.path": words(config, "path"),
                "config.valid": not error and readable,
                "config.error": error,
                "config.storage_driver": words(values, "storage-driver"),
                "config.log_max_size": size(str(dig(values, "log-opts", "max-size")).upper()),
                "config.mtu": number(dig(values, "mtu")),
            },
            source,
        )
        if flags is not None:
            facts.daemon.set("config.conflicts", ", ".join(sorted(set(flags) & set(strings(config, "keys")))), source)
    _listening(
        capture, dig(config, "values"), flags, facts, source if flags is None else "dockerd's flags and daemon.json"
    )
    kubelet = _flags(capture.text("flags:kubelet")) or {}
    facts.daemon.set("kubelet_cgroup_driver", next(iter(kubelet.get("cgroup-driver", [])), None), "kubelet's flags")


def _connection(capture: Capture, facts: Facts) -> None:
    connection = capture.json("daemon:connection")
    state, pid = words(connection, "state"), number(dig(connection, "pid"))
    answered = True if state == "ok" else None
    facts.daemon.update(
        {
            "endpoint": words(connection, "endpoint"),
            "connection": state,
            "connection_error": words(connection, "error"),
            "answer_time": number(dig(connection, "seconds")),
            "remote": flag(connection, "remote"),
        },
        capture.cite("daemon:connection", "its socket"),
    )
    facts.daemon.update(
        {
            "installed": answered or flag(connection, "installed"),
            "running": answered or flag(connection, "running"),
            "pid": pid,
        },
        "process table",
    )
    for row in rows_of(capture, "service"):
        running = row.text("state") == "active (running)" if "state" in row else None
        tasks = {"tasks.count": row.number("tasks"), "tasks.limit": row.number("limit")}
        facts.daemon.update({"running": running, **tasks}, row.source)
    for row in rows_of(capture, "no-daemon"):
        facts.daemon.set("running", False, row.source)
    for row in rows_of(capture, "time"):
        if "answer" in row:
            facts.daemon.set("answer_time", row.elapsed, row.source)


def _flags(text: str | None) -> dict[str, list[str]] | None:
    if text is None:
        return None
    flags: dict[str, list[str]] = {}
    for line in text.splitlines():
        name, _, value = line.lstrip("-").partition("=")
        flags.setdefault(_CONFIG_KEYS.get(name, name), []).append(value)
    return flags


def _is_at_least(version: tuple[int, int], facts: Facts) -> bool | None:
    found = re.match(r"(\d{1,4})\.(\d{1,4})", facts.daemon.text("version") or "")
    return (int(found[1]), int(found[2])) >= version if found else None


def _listening(capture: Capture, values: Any, flags: dict[str, list[str]] | None, facts: Facts, source: str) -> None:
    hosts = [*strings(values, "hosts"), *(flags or {}).get("hosts", [])]
    places = {host: source for host in hosts if host and not host.startswith(("unix:", "fd:", "npipe:"))}
    if flags is None or any(host.startswith("fd:") for host in hosts):  # systemd then listens for it
        units = [
            key
            for pattern in SOCKET_UNITS
            for key in sorted(capture.keys("/etc/systemd/"))
            if fnmatchcase(key, pattern)
        ]
        settings = [line for key in units for line in (capture.text(key) or "").splitlines()]
        settings += [row.text("setting") for row in rows_of(capture, "docker-socket")]
        places |= dict.fromkeys(_socket_addresses(settings), "docker.socket")
    address = min(places, key=lambda host: bool(_LOOPBACK.match(host)), default=None)  # the most exposed
    both_seen = flags is not None and values is not None
    facts.daemon.set("tcp.address", address or ("" if both_seen else None), places.get(address or "", source))

    def switch(name: str) -> bool | None:
        given = (flags or {}).get(name)
        return given[-1].lower() not in _FALSE if given else flag(values, name)

    verifies = switch("tlsverify")
    if verifies is None and both_seen:
        verifies = bool(switch("tls")) and _is_at_least(_TLS_VERIFIES, facts)
    facts.daemon.set("tcp.verifies_clients", verifies if address else None, source)


def _socket_addresses(settings: list[str]) -> list[str]:
    """The TCP addresses of a socket unit. A setting with no value drops those before it."""
    values = [line.partition("=")[2].strip() for line in settings if line.startswith("ListenStream")]
    kept = takewhile(bool, reversed(values))
    return [f"tcp://{'0.0.0.0:' * value.isdigit()}{value}" for value in kept if value[0] not in "/@%"]
