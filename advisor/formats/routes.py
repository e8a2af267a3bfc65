"""Routes and routing rules, from `ip route`, `ip rule` and /proc/net."""

from __future__ import annotations

import contextlib
import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple, Union

Address = Union[IPv4Address, IPv6Address]
Subnet = Union[IPv4Network, IPv6Network]
KINDS = ("unicast", "local", "broadcast", "multicast", "anycast", "unreachable", "blackhole", "prohibit", "throw")
_REJECTS, _IS_LOCAL = 0x200, 0x80000000  # RTF_REJECT and RTF_LOCAL


class Route(NamedTuple):
    subnet: Subnet
    device: str = ""  # empty for a route with several next hops
    gateway: Address | None = None
    source: Address | None = None
    metric: int = 0
    kind: str = "unicast"
    table: str = "main"
    is_down: bool = False
    is_advertised: bool = False  # it was learnt from a router advertisement

    def __str__(self) -> str:
        parts = {
            "": self.subnet if self.subnet.prefixlen else "default",
            "via ": self.gateway,
            "dev ": self.device,
            "table ": self.table != "main" and self.table,
        }
        kind = "" if self.kind == "unicast" else f"{self.kind} "
        return kind + " ".join(f"{word}{part}" for word, part in parts.items() if part) + " linkdown" * self.is_down


class RoutingRule(NamedTuple):
    text: str
    negated: bool
    settings: dict[str, str]  # from, to, fwmark, iif, lookup ...; a word with no value, such as unreachable, maps to ""


def parse_ip_route(text: str) -> list[Route]:
    routes = []
    for line in text.splitlines():
        words = line.split()
        kind = words.pop(0) if words and words[0] in KINDS else "unicast"
        after = dict(zip(words[1:], words[2:]))
        with contextlib.suppress(ValueError, IndexError):
            gateway, source = (ip_address(after[key]) if key in after else None for key in ("via", "src"))
            is_ipv6 = "pref" in after or ":" in after.get("via", "")
            subnet = _subnet(("::/0" if is_ipv6 else "0.0.0.0/0") if words[0] == "default" else words[0])
            details = int(after.get("metric", 0)), kind, after.get("table", "main"), "linkdown" in words
            routes.append(Route(subnet, after.get("dev", ""), gateway, source, *details, after.get("proto") == "ra"))
    return routes


@lru_cache(maxsize=16)  # every interface has a route for fe80::/64 and one for ff00::/8
def _subnet(written: str) -> Subnet:
    return ip_network(written, False)


def parse_ip_rule(text: str) -> list[RoutingRule]:
    rules = []
    for rule in re.findall(r"(?m)^\d+:\s+(.*\S)", text):
        words = re.findall(r"\b(unreachable|blackhole|prohibit|nop|l3mdev)\b|(?!not )\b(\w+) (\S+)", rule)
        rules.append(RoutingRule(rule, rule.startswith("not "), {bare or key: value for bare, key, value in words}))
    return rules


def from_hex(written: str) -> Address:
    """An address as /proc/net/route and /proc/net/tcp print it: words of four bytes, each little-endian."""
    raw = bytes.fromhex(written)
    return ip_address(b"".join(raw[start : start + 4][::-1] for start in range(0, len(raw), 4)))


@lru_cache(maxsize=256)  # the containers of a network have the same routes
def parse_proc_route(text: str) -> tuple[Route, ...]:
    rows = re.findall(r"(?m)^(\S+)\s+([0-9A-F]{8})\s+([0-9A-F]{8})\s+(\w+)\s+\S+\s+\S+\s+(\d+)\s+([0-9A-F]{8})", text)
    return tuple(
        Route(
            ip_network(f"{from_hex(target)}/{from_hex(mask)}", False),
            device.strip("*"),
            from_hex(gateway) if int(gateway, 16) else None,
            metric=int(metric),
            kind="unreachable" if device == "*" or int(flags, 16) & _REJECTS else "unicast",
        )
        for device, target, gateway, flags, metric, mask in rows
    )


def parse_proc_ipv6_route(text: str) -> list[Route]:
    rows = re.findall(r"(?m)^([0-9a-f]{32}) (\w\w) \w{32} \w\w (\w{32}) (\w{8}) \w{8} \w{8} (\w{8}) +(\S+)", text)
    return [
        Route(
            IPv6Network((int(target, 16), int(length, 16)), False),
            device,
            IPv6Address(int(gateway, 16)) if int(gateway, 16) else None,
            metric=int(metric, 16),
            kind="local" if int(flags, 16) & _IS_LOCAL else "unicast",
        )
        for target, length, gateway, metric, flags, device in rows
        if not int(flags, 16) & _REJECTS
    ]
