"""Reads daemon.json, dockerd's command line, and whether the daemon runs."""

from __future__ import annotations

import json
import re

from advisor.formats.document import Document, cued
from advisor.formats.regex import regex

_KEYS = (
    "storage-driver|storage-opts|data-root|graph|log-driver|log-opts|hosts|tlsverify|live-restore|exec-opts|mtu|bip"
    "|default-address-pools|insecure-registries|registry-mirrors|ip-forward|iptables|default-runtime|userns-remap"
)
_OBJECT = regex(r"^\{|(?<=daemon\.json) \{|(?<=daemon\.json:) \{", re.MULTILINE)
_FIRST_KEY = regex(rf'\{{\s?"(?:debug|experimental|features|dns|{_KEYS})"')
_SHORTENED = regex(r"\.\.\.|…|<[\w -]+>|\[snip")
_LONGEST = 20_000
_DAEMON = regex(
    r"(?:^|[ =/─-])(?:dockerd(?:-current)?|docker daemon|docker -d)"
    r"((?:(?: |\n(?=-[-H]))-\S+(?:(?: |(?<=-H)\n)[^\s-]\S*)?){1,60})",
    re.MULTILINE,
)
_PROCESS_LINE = regex(r"(?:ExecStart=|─ ?\d+ |\d:\d\d |[`|]-\d+ )\S*$")
_KUBELET = regex(
    r"kubelet.{0,2000}?--cgroup-driver[= ](cgroupfs|systemd)|^cgroupDriver: (cgroupfs|systemd)"
    r"|KUBELET\w*=.{0,200}?--cgroup-driver=(cgroupfs|systemd)",
    re.MULTILINE,
)
_SEARCH_FOR_DAEMON = regex(r"^ps +(?:-?\w*[aeA]\w*)\b[^|]*\| *e?grep (?:-[iE] )?['\"]?\[?d\]?ockerd?['\"]?$")


@cued(
    'daemon.json|-driver"|-opts"|"data-root"|"hosts"|"mtu"|"live-restore"|dockerd -|dockerd-current|dockerd\n-',
    "docker daemon -|docker -d|--cgroup-driver|cgroupdriver: |grep docker|grep -i docker|grep [d]ocker",
    "listenstream=",
)
def recognise(document: Document) -> None:
    _config(document)
    _socket_unit(document)
    for found in _DAEMON.finditer(document.text):
        running = _PROCESS_LINE.search(document.text[max(0, found.start() - 100) : found.start() + 1])
        if running and not document.set_aside_if_proposed(*found.span()):
            document.add("flags:dockerd", found[1].split(), document.line_at(found.end()))
            document.claim("dockerd's flags", found.end() - 1, found.end(), weight=0)
    for found in (
        _KUBELET.finditer(document.text) if "kubelet" in document.lower or "cgroupDriver" in document.text else ()
    ):
        document.add(
            "flags:kubelet", [f"--cgroup-driver={found[1] or found[2] or found[3]}"], document.line_at(found.end())
        )
        document.claim("the kubelet's settings", found.end() - 1, found.end(), weight=0)
    for command in document.commands:
        if _SEARCH_FOR_DAEMON.match(command.text):
            output = document.text[command.end : document.next_command(command.end)].strip()
            if (
                output
                and all(("grep" in line) == bool(re.search(r"\d:\d\d ", line)) for line in output.split("\n"))
                and "grep" in output
            ):
                document.add_records("no-daemon", [{"line": document.line_at(command.end + 1)}])
                document.score += 1


def _socket_unit(document: Document) -> None:
    lines = [
        found
        for found in re.finditer(r"^ListenStream=\S*$", document.text, re.MULTILINE)
        if re.findall(r"(\w+)\.socket\b", document.text[max(0, found.start() - 2000) : found.start()])[-1:]
        == ["docker"]
    ]
    document.add_records("docker-socket", [{"line": document.line_at(one.start()), "setting": one[0]} for one in lines])
    for found in lines:
        document.claim("docker.socket", *found.span(), weight=0)


def _config(document: Document) -> None:
    position = 0
    for start in (found.end() - 1 for found in _OBJECT.finditer(document.text)):
        named = "daemon.json" in document.text[max(0, start - 200) : start].strip().rpartition("\n")[2]
        if start < position or not (named or _FIRST_KEY.match(document.text, start)):
            continue
        position = min(start + _LONGEST, document.next_command(start))
        end, closed = _end_of_object(document.text, start, position)
        position = end if closed else position
        if document.set_aside_if_proposed(start, end):
            continue
        text, command = document.text[start:end], document.command_at(start)
        valid = _is_json(text.replace("\n", " "))
        printed = named and command.text.startswith("cat ") and closed and not _SHORTENED.search(text)
        if not valid and not printed:
            document.doubt(start, "this daemon.json is not valid JSON, but it may have been cut or edited in the paste")
        else:
            # The parser's position should count the lines that the reader sees.
            document.add("daemon:config", text.replace("\n", " ") if valid else text, document.line_at(start))
        document.claim("daemon.json", start, end)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _end_of_object(text: str, start: int, limit: int) -> tuple[int, bool]:
    depth = 0
    for brace in re.compile(r"[{}]").finditer(text, start, limit):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.end(), True
    return max(start + 1, text.find("\n", start, limit)), False
