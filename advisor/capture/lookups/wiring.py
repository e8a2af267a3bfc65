"""Whom each container needs, by its environment and by its routes if it is a reverse proxy.

Of a variable only the name, the host and the port are kept. Logins are compared here, and only the verdict is kept.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from advisor.capture.lookups.host import Host
from advisor.capture.process_tree import ProcessTree
from advisor.catalogue.network import WIRING
from advisor.formats.regex import regex
from advisor.formats.wiring import environment

LARGEST_ENVIRONMENT = 2**20
MOST_NEEDS = 16
_PROXY_VARIABLE = regex(r"(?i)(?:^|\0)https?_proxy=[^\0]")
_PROXIES = re.compile(r"\d+ \((?:nginx|openresty|caddy|haproxy|traefik)\)")

Inspected = dict[str, Any]


def look(host: Host) -> None:
    containers = host.settings
    records = of_environments(containers)
    stats = (host.capture.text(key) or "" for key in host.capture.keys("/proc/") if key.endswith("/stat"))
    if containers and any(map(_PROXIES.match, stats)):
        from advisor.capture.lookups.proxies import routes_of_proxies

        for owner, routes in routes_of_proxies(host, containers, ProcessTree(host.capture)):
            records.setdefault(owner, {}).update(routes)
    if containers and _daemon_has_proxy(host):
        records["daemon"] = {"has_proxy": True}
    for owner, record in records.items():
        host.record(WIRING + owner, record)


def of_environments(containers: Mapping[str, Inspected]) -> dict[str, dict[str, Any]]:
    """What may be stored of each container, by its id. `containers` are whole replies of `docker inspect`."""
    by_name: dict[str, list[str]] = {}
    for identifier, container in containers.items():
        for name in _names(container):
            by_name.setdefault(name, []).append(identifier)
    records = {}
    for identifier, container in containers.items():
        variables = variables_of(container)
        needs = []
        for need in environment.needs(variables, by_name)[:MOST_NEEDS]:
            named = by_name.get(need.address.host.lower(), ()) if need.login else ()
            near = [other for other in named if len(named) == 1 or _networks(containers[other]) & _networks(container)]
            differences = {other: found for other in near if (found := _difference(need, containers[other]))}
            kept = {"variable": need.variable, "dialled": str(need.address), "is_web": need.is_web_address}
            needs.append({**kept, "differences": differences})
        has_proxy = any(
            value and name.lower() in ("http_proxy", "https_proxy", "all_proxy") for name, value in variables.items()
        )
        if needs or has_proxy:
            records[identifier] = {"needs": needs, "has_proxy": has_proxy}
    return records


def variables_of(container: Inspected) -> dict[str, str]:
    return environment.variables_of((container.get("Config") or {}).get("Env") or ())


def _difference(need: environment.Need, server: Inspected) -> dict[str, str] | None:
    from advisor.formats.wiring.logins import difference

    if (server.get("Config") or {}).get("EnvIsPartial"):
        return None
    found = difference(need.login, variables_of(server), server.get("Args") or ())
    return found._asdict() if found else None


def _networks(container: Inspected) -> set[str]:
    return set((container.get("NetworkSettings") or {}).get("Networks") or ())


def _names(container: Inspected) -> set[str]:
    attachments = ((container.get("NetworkSettings") or {}).get("Networks") or {}).values()
    aliases = (name for its in attachments if its for key in ("Aliases", "DNSNames") for name in its.get(key) or ())
    return {name.lower().lstrip("/") for name in (container.get("Name") or "", *aliases)}


def _daemon_has_proxy(host: Host) -> bool:
    flags, config = host.capture.text("flags:dockerd") or "", host.capture.json("daemon:config") or {}
    if "proxies" in (config.get("keys") or ()) or re.search("(?m)^--https?-proxy", flags):
        return True
    pid = (host.capture.json("daemon:connection") or {}).get("pid")
    answer = host.reader.read([f"/proc/{pid}/environ"], LARGEST_ENVIRONMENT)[0] if pid else None
    return isinstance(answer, bytes) and bool(_PROXY_VARIABLE.search(answer.decode(errors="replace")))
