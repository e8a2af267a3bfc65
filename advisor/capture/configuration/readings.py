"""Adds a project's containers and networks to a capture, cut down like the daemon's own replies."""

from __future__ import annotations

from typing import Any

from advisor.capture.configuration.wiring import add_usual_ports, wiring_of
from advisor.capture.model import Capture, Reading, compact_json
from advisor.catalogue import configuration as keys
from advisor.catalogue.network import WIRING
from advisor.formats.compose.project import Place, Project
from advisor.formats.compose.records import UNNAMED, Record, Records
from advisor.privacy import allowlist
from advisor.privacy.scrub import scrub

_HOST_ALIAS = "host.docker.internal"


def add_project(capture: Capture, project: Project, records: Records, labels: tuple[str, ...] = ()) -> None:
    tree = allowlist.tree_of("api:/containers/ID/json", labels)
    for service, reply in records.containers.items():
        add_usual_ports(reply)
        place = project.place("services", service)
        add_json(capture, f"api:/containers/{reply['Id']}/json", allowlist.keep(reply, tree), place)
        if hosts := reply["HostConfig"].get("ExtraHosts"):
            capture.add(f"hosts:{reply['Id']}", Reading(_hosts_file(hosts, reply, records), None, *place))
    for key, network in records.networks.items():
        kept = allowlist.keep(network, allowlist.tree_of(keys.NETWORKS))
        add_json(capture, keys.NETWORKS, kept, project.place("networks", key))
    for mistake in project.mistakes:
        owner = records.containers.get(mistake.service or "", {}).get("Id")
        add_json(
            capture,
            keys.MISTAKES,
            {"Id": owner, "name": project.name or UNNAMED, "text": scrub(mistake.text)},
            mistake.place,
        )


def add_wiring(capture: Capture, containers: list[Record], reads_files: bool = False) -> None:
    for identifier, record in wiring_of(containers, reads_files).items():
        add_json(capture, WIRING + identifier, record)


def add_json(capture: Capture, key: str, value: Any, place: Place | None = None) -> None:
    origin, line = place or (None, None)
    capture.add(key, Reading(compact_json(value), None, origin, line))


def _hosts_file(entries: list[str], reply: Record, records: Records) -> str:
    """Docker Desktop knows the host's alias with no such entry, so a file that lacks it would prove too much."""
    attached = reply["NetworkSettings"].get("Networks") or {}
    subnets = [its["IPAM"]["Config"][0]["Subnet"] for its in records.networks.values() if its["Name"] in attached]
    gateway = f"{subnets[0].rpartition('.')[0]}.1" if subnets else "127.0.0.1"
    given = {_HOST_ALIAS: "host-gateway", **dict(entry.partition(":")[::2] for entry in entries)}
    addresses = {name: gateway if address == "host-gateway" else address.strip("[]") for name, address in given.items()}
    return "".join(f"{address} {name}\n" for name, address in addresses.items() if "$" not in address + name)
