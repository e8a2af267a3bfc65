"""The daemon's part of the collector's output: the connection, its answers and its settings."""

from __future__ import annotations

import json
import re
from typing import Any

from advisor.capture.collector.sections import Section
from advisor.capture.model import Capture, Reading, compact_json
from advisor.catalogue import engine_api
from advisor.privacy import allowlist
from advisor.privacy.allowlist import describe_config
from advisor.privacy.scrub import scrub

_ESSENTIAL = ("/version", "/info", "/containers/json")
_INSPECTS = "api:/containers/ID/json"
_LISTS = ("api:/containers/json", "api:/networks", "api:/events", "api:/tasks", "api:/services", _INSPECTS)
_OBSTACLES = {
    "absent": ("absent", "No such file or directory"),
    "denied": ("denied", "Permission denied"),
    "refused": ("refused", "nothing listens on its socket"),
    "inactive": ("inactive", "not asked, since its socket would start the stopped daemon"),
    "no-client": (None, "not asked, since the host has neither curl 7.40 or later nor the docker command"),
}
# How curl and the docker command word each state.
_FAILURES = {
    "timeout": r"no answer within|\(28\)",
    "denied": r"[Pp]ermission denied|error: 40[13]",
    "refused": r"\(7\)|Cannot connect|connection refused",
}
# `docker ps` has no state before version 20.10, only these words.
_STATES = {"(Paused)": "paused", "Up": "running", "Exited": "exited", "Removal": "removing"}


def read_daemon(capture: Capture, sections: list[Section]) -> None:
    last = {section.key: section for section in sections}
    for key, section in last.items():
        error = last[f"error:{key}"].text if f"error:{key}" in last else ""
        if key.startswith(("api:/", "rootless:")):
            _read_answer(capture, section, scrub(error.partition("\n")[0]))
        elif key.startswith("flags:") and (program := re.split("[:/]", key)[1]) in engine_api.FLAGS:
            capture.add(key, Reading("\n".join(allowlist.keep_flags(program, section.text.split("\n"))), section.at))
    if "connection" in last:
        _add(capture, "daemon:connection", _connection(capture, last), last["connection"])
    _read_config(capture, last)


def _read_answer(capture: Capture, section: Section, error: str) -> None:
    key, documents = section.key, _documents(section.text)
    is_list = key.startswith("rootless:") or key in _LISTS
    if key == "api:/info" and not documents and section.text:
        documents = _info_from_text(section.text)
    items = [one for document in documents for one in (document if isinstance(document, list) else [document])]
    items = [one for one in items if isinstance(one, dict)]
    if key == _INSPECTS:
        _read_inspects(capture, section, {one.get("Id"): one for one in items if isinstance(one.get("Id"), str)}, error)
    elif is_list and (documents or not error):
        _add(capture, key, [_from_ps(one) if "Status" in one else one for one in items], section)
    elif items:
        _add(capture, key, items[0], section)
    else:
        capture.missing[key] = error or "the reply is not JSON"


def _read_inspects(capture: Capture, section: Section, replies: dict[Any, dict[str, Any]], error: str) -> None:
    listed = capture.json("api:/containers/json") or []
    for container in listed:
        key, reply = f"api:/containers/{container.get('Id')}/json", replies.get(str(container.get("Id")))
        if reply is None:
            capture.missing[key] = error or "no answer"
        else:
            if attachments := reply.get("NetworkSettings"):  # `docker ps` does not give them
                container.setdefault("NetworkSettings", attachments)
            _add(capture, key, reply, section)
    if capture.readings.pop("api:/containers/json", None):
        _add(capture, "api:/containers/json", listed, section)


def _documents(text: str) -> list[Any]:
    documents = []
    for line in text.split("\n"):
        try:
            documents.append(json.loads(line))
        except (ValueError, RecursionError):  # cut off by a time limit
            continue
    return documents


def _info_from_text(text: str) -> list[Any]:
    from advisor.formats import docker_info
    from advisor.formats.document import Document
    from advisor.formats.lines import Line

    document = Document("docker info", [Line(*pair) for pair in enumerate(text.split("\n"), 1)])
    docker_info.recognise(document)
    tree = allowlist.compile_paths(engine_api.INFO)
    return [allowlist.keep(one.content[0], tree) for one in document.found if one.key == "cmd:docker-info"]


def _from_ps(container: dict[str, Any]) -> dict[str, Any]:
    status = str(container.pop("Status"))
    state = next((state for word, state in _STATES.items() if word in status), status.partition(" ")[0].lower())
    names = sorted(str(container.pop("Names", "")).split(","), key=lambda name: "/" in name)  # links' aliases last
    return {**container, "Names": [f"/{name}" for name in names], "State": state}


def _connection(capture: Capture, last: dict[str, Section]) -> dict[str, Any]:
    seen = {name: value for name, _, value in (line.partition(" ") for line in last["connection"].text.split("\n"))}
    pid = int(seen["pid"]) if re.fullmatch(r"[0-9]{1,9}", seen.get("pid", "")) else None
    state, error = _OBSTACLES.get(last["obstacle"].text, ("error", None)) if "obstacle" in last else ("ok", None)
    seconds = last["api:/version"].took if "api:/version" in last else None
    for path in () if "obstacle" in last else _ESSENTIAL:
        if f"api:{path}" not in capture.readings:
            why = capture.missing.pop(f"api:{path}", "no answer within the collector's time")
            state = next((state for state, words in _FAILURES.items() if re.search(words, why)), "error")
            error = f"GET {path}: {why}"
            seconds = last[f"api:{path}"].took if f"api:{path}" in last else None
            break
    return {
        "endpoint": f"unix://{seen.get('socket')}",
        "state": state,
        "error": error,
        "seconds": seconds,
        "installed": bool(pid) or "installed" in seen,
        "pid": pid,
        "running": True if pid else False if "sees-all" in seen else None,
        "remote": False,
        "replaced": {"yes": True, "no": False}.get(seen.get("replaced", "")),
        "installed_at": int(seen["installed-at"])
        if re.fullmatch(r"[0-9]{1,12}", seen.get("installed-at", ""))
        else None,
    }


def _read_config(capture: Capture, last: dict[str, Section]) -> None:
    if "config-path" not in last:
        capture.missing["daemon:config"] = "no answer within the collector's time"
    elif "config-shape" in last and not last["config-shape"].text and "error:daemon:config" in last:
        capture.missing["daemon:config"] = "needs root"
    else:
        shape = last["config-shape"].text if "config-shape" in last else ""
        config = describe_config(shape, last["config-path"].text)
        if "values" in config:  # those are the masked ones
            allowed = _documents(last["config-values"].text if "config-values" in last else "")
            config["values"] = allowed[0] if allowed and isinstance(allowed[0], dict) else {}
        _add(capture, "daemon:config", config, last["config-path"])


def _add(capture: Capture, key: str, value: Any, section: Section) -> None:
    capture.add(key, Reading(compact_json(value), section.at))
