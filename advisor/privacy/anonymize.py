"""Replaces names and addresses in a capture with keyed tokens, the same one wherever a name appears."""

from __future__ import annotations

import hmac
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from advisor import catalogue
from advisor.capture.model import Capture, Reading, compact_json
from advisor.catalogue.model import Privacy
from advisor.formats.inspect_fields import NAME, REFERENCE, SETTINGS, WORD, keys_holding
from advisor.formats.regex import regex
from advisor.privacy import network
from advisor.privacy.addresses import Addresses
from advisor.privacy.names import is_name, names_in
from advisor.privacy.redact import decoded, map_strings, privacy_of

SHORTEST = 3  # a shorter name is replaced where it is a field's whole value, but not inside text
# Probes find their way by these words. A container called so gets a token where it is named, and the word stays.
_STRUCTURE = (
    "docker dockerd containerd containers container podman libpod conmon crio kubelet kubepods systemd init kernel"
    " moby io slice scope service system user run var lib home dev shm mapper tmp mnt volumes data metadata pool"
    " devicemapper overlay overlay2 diff merged json log config api text cmd list link size walk statfs cgroup"
    " tmpfs ext4 xfs btrfs zfs nfs rw ro unix tcp sock socket pipe rootless bridge eth0 docker0"
)
_RESERVED = frozenset(
    re.findall(
        r"[A-Za-z0-9]+",
        " ".join((_STRUCTURE, *catalogue.HOST.every, *catalogue.CGROUP_V1.every, *catalogue.CGROUP_V2.every)),
    )
)
_NAME_FIELDS = ("Names", "name", "user", "container", *keys_holding(NAME, REFERENCE))
# Fields that hold one of a few fixed words, and never a name.
_FIXED_FIELDS = (
    *(key for key in keys_holding(WORD, SETTINGS) if key not in _NAME_FIELDS),
    *("State", "Action", "LoggingDriver", "CgroupDriver", "OSType", "Os", "keys"),
    *("Version", "ServerVersion", "KernelVersion", "OperatingSystem", "SecurityOptions"),
    *("state", "status", "action", "kind", "what", "kernel", "driver", "type", "storage-driver", "log-driver"),
    *("emitter", "level", "condition", "operation", "not_for", "damage", "architecture", "proxy", "part"),
    *("signature", "signatures", "pattern", "Architecture", "com.docker.compose.oneoff"),
)
_DOMAIN = (
    r"(?<=://)(?!\d+\.\d+\.)[A-Za-z0-9][\w.-]*|(?<![\w.@-])[\w.+-]{1,64}@[A-Za-z][\w.-]*(?=[:\s\]>]|$)(?<!service)(?<!sha256)"
    r"|(?<![\w.-])(?:[A-Za-z0-9][\w-]{0,62}\.){1,8}(?:com|net|org|io|dev|cloud|internal|local|corp|lan|example|de|uk|fr|cn|jp|ru)"
    r"(?![\w-]|\.\w)"
)
_PUBLIC_DOMAIN = regex(r"(?:.*\.)?(?:docker\.(?:com|io|internal)|k8s\.io|localhost)|veth.*|\w+@if\d+")
_MADE_UP_ID = r"[0-9a-f]{8}0{56}"  # a paste's stand-in for an id is a plain checksum of the name


class Anonymizer:
    def __init__(self, key: bytes, capture: Capture, known: Iterable[tuple[str, str]], keep: Iterable[str]) -> None:
        """`known` gives further (kind, name) pairs, and `keep` the wording of log signatures, which must survive."""
        self._key, self._addresses = key, Addresses(key)
        self.tokens: dict[str, str] = {}
        for kind, name in (*known, *names_in(capture)):
            if is_name(name):
                self.tokens.setdefault(name, self._token(kind, name))
        words = [name for name in self.tokens if len(name) >= SHORTEST and not name.isdigit() and name not in _RESERVED]
        names = rf"(?<![A-Za-z0-9])(?:{_any_of(words)})(?![A-Za-z0-9])"
        threatened = filter(re.compile(f"{names}|{_DOMAIN}").search, keep)
        self._pattern = re.compile(
            rf"(?P<kept>{_any_of(one for one in threatened if one.strip() not in self.tokens)})|(?P<id>{_MADE_UP_ID})"
            rf"|(?P<domain>{_DOMAIN})|(?P<name>{names})"
        )
        self._in_code = {name: self.in_text(name) for name in network.names_in_code(capture)}

    def apply(self, capture: Capture) -> Capture:
        return replace(
            capture,
            readings={
                self._in_key(key): [self._in_reading(key, one) for one in samples]
                for key, samples in capture.readings.items()
            },
            missing={self._in_key(key): self.in_text(why) for key, why in capture.missing.items()},
            notes=[self.in_text(note) for note in capture.notes],
        )

    def in_text(self, text: str) -> str:
        return self._addresses.in_text(self._pattern.sub(self._replace, text))

    def _token(self, kind: str, name: str) -> str:
        return f"{kind}-{hmac.digest(self._key, name.encode(errors='replace'), 'sha256')[:4].hex()}"

    def _replace(self, match: re.Match[str]) -> str:
        found = match[0]
        if match.lastgroup == "id":
            return self._token("", found)[1:].ljust(len(found), "0")
        if match.lastgroup == "kept" or (match.lastgroup == "domain" and _PUBLIC_DOMAIN.fullmatch(found)):
            return found
        return self._host_name(found)

    def _host_name(self, name: str) -> str:
        """A dot tells an outside name from a container's, so the token keeps one."""
        suffix = ".example" if "." in name and "@" not in name else ""
        return self.tokens.setdefault(name, self._token("host", name) + suffix) if network.is_private(name) else name

    def _host_names(self, text: str) -> str:
        return self._addresses.in_text(network.HOST_NAME.sub(lambda name: self._host_name(name[0]), text))

    def _in_key(self, key: str) -> str:
        scheme, colon, rest = ("", "", key) if key.startswith("/") else key.partition(":")
        if scheme in ("matched", "failures"):
            return scheme + colon + (rest and self._in_key(rest))
        if scheme in ("printed", "health") and rest in self.tokens:
            return scheme + colon + self.tokens[rest]
        if scheme == "net":
            kind, _, name = rest.partition("/")
            return f"net:{kind}/{self.tokens.get(name) or self._host_name(name)}" if name and kind != "pasted" else key
        if scheme in ("", "api", "cgroup"):  # the last part is a fixed name
            rest, slash, last = rest.rpartition("/")
            inner = self.tokens.get(rest) if scheme == "cgroup" else None
            return f"{scheme}{colon}{inner or self.in_text(rest)}{slash}{last}"
        return (
            key
            if scheme in ("cmd", "log", "daemon", "flags", "conf", "history")
            else scheme + colon + self.in_text(rest)
        )

    def _in_reading(self, key: str, reading: Reading) -> Reading:
        text, privacy = reading.text, privacy_of(key)
        if key == "/proc/sys/kernel/hostname":
            text = self._in_field("name", text.strip()) + "\n"
        elif privacy is Privacy.FIGURES:
            pass
        elif privacy is Privacy.ADDRESSES:
            text = self._addresses.in_routes(self.in_text(text))
        elif network.is_code(key):
            text = network.in_code(text, self._in_code, self._addresses.in_text)
        elif key.startswith("hosts:"):
            text = self._host_names(text)
        elif key.startswith("flags:conmon"):
            text = re.sub(r"(?m)(?<=^-n=).*", lambda name: self._in_field("name", name[0]), text)
        elif (value := decoded(text)) is not None:
            text = compact_json(self._in_network_keys(map_strings(value, self._in_field)))
            text = re.sub(rf'{_MADE_UP_ID}(?=":)', lambda identifier: self.in_text(identifier[0]), text)  # as a key
        else:
            text = self.in_text(text)
        return reading._replace(text=text, origin=reading.origin and self.in_text(reading.origin))

    def _in_field(self, field: str, text: str) -> str:
        bare = text.strip("/:")
        if field.endswith(".depends_on"):  # service:condition:restart, and so on
            return re.sub(
                r"(?<![^,])[^:,]+",
                lambda service: self.tokens.setdefault(service[0], self._token("name", service[0])),
                text,
            )
        if field in ("dialled", "sites") or (field == "host" and "." in bare and bare not in self.tokens):
            return self._host_names(text)
        if field == "prefix":  # of a proxy's route
            return re.sub("[^/]+", lambda folder: self._token("path", folder[0]), text)
        if field == "Env" and text.upper().startswith("NO_PROXY="):
            return text[: len("NO_PROXY=")] + self._host_names(text.partition("=")[2])
        if bare in self.tokens and field.lower() == "image":  # an image and a container often share a name
            return self._token("image", bare)
        if bare in self.tokens and (field in (*_NAME_FIELDS, "host", "service", "subject") or "." in field):
            return text.replace(bare, self.tokens[bare])
        return text if field in _FIXED_FIELDS else self.in_text(text)

    def _in_network_keys(self, value: Any) -> Any:
        """In a container's record, networks' names are keys."""
        for container in value if isinstance(value, list) else [value]:
            settings = container.get("NetworkSettings") if isinstance(container, dict) else None
            if isinstance(settings, dict) and isinstance(settings.get("Networks"), dict):
                settings["Networks"] = {
                    self.tokens.get(name) or (self._token("network", name) if is_name(name) else name): attachment
                    for name, attachment in settings["Networks"].items()
                }
        return value


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
