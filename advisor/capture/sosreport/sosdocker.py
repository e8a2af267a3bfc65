"""What a sosreport shows of the engine besides its commands' records: whether it answered, and its settings."""

from __future__ import annotations

import json
import re
from contextlib import suppress

from advisor import catalogue
from advisor.capture.model import Capture, Reading, compact_json
from advisor.capture.sosreport.sostree import SosTree
from advisor.catalogue import engine_api
from advisor.privacy import allowlist
from advisor.privacy.scrub import scrub


def engine_of(tree: SosTree) -> str:
    return "docker" if tree.outputs("docker_*") or not tree.outputs("podman_*") else "podman"


def read(tree: SosTree, capture: Capture, process: dict[str, object]) -> None:
    engine = engine_of(tree)
    path, info = tree.output(f"{engine}_info")
    answered = bool(re.search(r"Storage Driver: |graphDriverName: ", info, re.IGNORECASE))
    if answered or process.get("running") or (info and engine == "docker"):
        connection = {**(process if engine == "docker" else {}), "state": "ok" if answered else None}
        _record(capture, "daemon:connection", connection)
    if not answered:
        capture.missing["the daemon"] = "`docker info` failed" if info else "the sosreport has no `docker info`"
        if info:  # its error is for the packs' signatures to read
            capture.add(f"text:{path}", Reading(scrub(info), origin=path, line=1))
    if (config := tree.text(catalogue.DAEMON_CONFIG)) is not None:
        _record(capture, "daemon:config", allowlist.describe_config(config, catalogue.DAEMON_CONFIG))
    path, listing = tree.output(f"{engine}_ps_-a")
    if re.fullmatch(r"CONTAINER ID .*\n", listing):  # a list with no row is whole too
        capture.add("cmd:docker-ps", Reading("[]", origin=path))
    networks = []
    for text in tree.outputs("docker_network_inspect_*").values():  # the Engine's own records, unchanged
        with suppress(ValueError, TypeError, RecursionError):  # the command failed, or was cut off by a timeout
            networks += [one for one in json.loads(text) if isinstance(one, dict)]
    if networks:
        _record(capture, "api:/networks", allowlist.keep(networks, allowlist.compile_paths(engine_api.NETWORKS)))


def _record(capture: Capture, key: str, value: object) -> None:
    capture.add(key, Reading(compact_json(value)))
