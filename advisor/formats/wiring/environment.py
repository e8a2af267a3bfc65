"""The servers that a container's environment names, and the logins that it holds for them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from advisor.formats import wellformed
from advisor.formats.regex import regex

USUAL_PORTS = {
    "http": 80,
    "https": 443,
    "ws": 80,
    "wss": 443,
    "ldap": 389,
    "ldaps": 636,
    "smtp": 25,
    "mqtt": 1883,
    "postgres": 5432,
    "postgresql": 5432,
    "mysql": 3306,
    "mariadb": 3306,
    "sqlserver": 1433,
    "mongodb": 27017,
    "redis": 6379,
    "rediss": 6379,
    "amqp": 5672,
    "amqps": 5671,
    "nats": 4222,
    "memcached": 11211,
}
_NAMES_A_SERVER = regex(
    r"(.*?)(HOST(?:NAME)?|ADDR(?:ESS(?:ES)?)?|SERVER|ENDPOINT|BROKER|UPSTREAM|URL|URI)S?", re.IGNORECASE
)
# Where it listens, what others call it, or what only a browser or an HTTP proxy's client dials.
_NOT_DIALLED = regex(
    r"BIND|LISTEN|ADVERTISE|PUBLIC|EXTERNAL|VIRTUAL|LETSENCRYPT|ALLOW|TRUSTED|ORIGIN|CORS|REDIRECT|CALLBACK|PROXY|ROOT_"
    r"|FRONTEND|^(?:VITE|REACT_APP|VUE_APP|DOCKER)_|^(?:(?:APP|SITE|BASE|SERVER|HTTP|WEB|NGINX)_)?(?:HOST(?:NAME)?|URL|ADDR(?:ESS)?)$",
    re.IGNORECASE,
)
_NAMES_A_SECRET = regex(r"PASS|SECRET|TOKEN|KEY(?![A-Z])", re.IGNORECASE)
_URL = regex(
    r"(?:jdbc:)?(?P<scheme>[a-z][a-z0-9]*)(?P<driver>\+\w+)?://(?:(?P<login>.*)@)?(?P<hosts>[^/?#;]*)(?:/(?P<database>[\w.-]*))?.*"
)
_GO_DSN = regex(r"(?P<login>.*)@tcp\((?P<hosts>[^()]+)\)/(?P<database>[\w.-]*).*")
_PAIR = regex(r"(?:^|[; ])\s*([A-Za-z][A-Za-z ]{1,14})=([^; ]*)")
_PARTS = {
    "user": ("USER", "USERNAME", "USER ID", "UID"),
    "password": ("PASSWORD", "PASS", "PWD", "PASSWD"),
    "database": ("DATABASE", "DB", "DBNAME", "NAME"),
}


class Setting(NamedTuple):
    variable: str
    value: str

    def __repr__(self) -> str:
        return self.variable  # the value may be a password


class Need(NamedTuple):
    variable: str
    address: wellformed.Address
    login: dict[str, Setting]  # its user, password and database, where they are given. Never stored
    is_web_address: bool = False


def variables_of(environment: Iterable[object]) -> dict[str, str]:
    return dict(str(entry).partition("=")[::2] for entry in environment)


def needs(variables: Mapping[str, str], containers: Collection[str]) -> list[Need]:
    """`containers` are the names that containers answer to, in lower case."""
    found: dict[wellformed.Address, Need] = {}
    for variable, value in variables.items():
        if _may_be_dialled(variable) and len(value) < 2000:
            for need in _in_value(variable, value.strip().strip("\"'"), variables, containers):
                if need.address.host not in ("", "0.0.0.0", "::"):
                    found[need.address] = max(found.get(need.address, need), need, key=lambda its: len(its.login))
    return list(found.values())


@lru_cache(maxsize=1024)  # containers of one image have the same variables
def _may_be_dialled(variable: str) -> bool:
    return bool(wellformed.variable(variable)) and not _NOT_DIALLED.search(variable)


def _in_value(variable: str, value: str, variables: Mapping[str, str], containers: Collection[str]) -> Iterator[Need]:
    if url := _URL.fullmatch(value) or _GO_DSN.fullmatch(value):
        yield from _in_url(variable, url, containers)
    elif _NAMES_A_SECRET.search(variable):
        return
    elif "=" in value:
        pairs = {key.upper(): Setting(variable, text) for key, text in _PAIR.findall(value)}
        if server := pairs.get("HOST") or pairs.get("SERVER") or pairs.get("DATA SOURCE"):
            yield from _with_siblings(variable, [server.value.removeprefix("tcp:").replace(",", ":")], pairs)
    elif named := _NAMES_A_SERVER.fullmatch(variable):
        prefix, word = named.groups()
        siblings = {
            name[len(prefix) :].upper(): Setting(name, text)
            for name, text in variables.items()
            if name.startswith(prefix)
        }
        for need in _with_siblings(variable, value.split(","), siblings):
            # SERVER=true or BROKER=redis may choose a mode or a kind of program.
            is_address = word.upper().startswith("HOST") or ":" in value or need.address.host.lower() in containers
            if is_address and need.address.host.lower() not in ("true", "false", "none", "null", "auto"):
                yield need


def _in_url(variable: str, url: re.Match[str], containers: Collection[str]) -> Iterator[Need]:
    scheme, login = url.groupdict().get("scheme") or "mysql", url["login"] or ""
    if url.groupdict().get("driver") == "+srv" or scheme in ("file", "sqlite", "unix", "udp", "s3", "gs"):
        return
    user, colon, password = login.partition(":")
    given = {"user": user or None, "password": password if colon else None, "database": url["database"] or None}
    settings = {part: Setting(variable, unquote(text)) for part, text in given.items() if text is not None}
    for address in filter(None, map(wellformed.address, url["hosts"].split(","))):
        is_here = address.host.lower() in containers
        # With / ? or # before the @, what looks like the host may be a piece of a password or of the query.
        is_doubtful = bool(re.search("[/?#]", login))
        is_website = scheme.startswith("http") and address.port is None and re.search(r"\.[a-z]+$", address.host)
        if is_here or not (is_doubtful or is_website or (address.port is None and scheme not in USUAL_PORTS)):
            with_port = address._replace(port=address.port or USUAL_PORTS.get(scheme))
            yield Need(variable, with_port, settings, is_web_address=scheme.startswith(("http", "ws")))


def _with_siblings(variable: str, hosts: list[str], siblings: Mapping[str, Setting]) -> Iterator[Need]:
    """DB_HOST has its port in DB_PORT, and its login in DB_USER and the like."""
    port = wellformed.port(siblings["PORT"].value) if "PORT" in siblings else None
    login = {part: siblings[key] for part, keys in _PARTS.items() for key in reversed(keys) if key in siblings}
    for text in hosts:
        if "/" not in text and (address := wellformed.address(text.strip())):
            yield Need(variable, address._replace(port=address.port or port), login)
