"""Removes the secrets of a container's environment and arguments, by value, from what it printed.

The values come from its whole `docker inspect`, which is held in memory and never put in a capture.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import quote, quote_plus, unquote

from advisor.capture.model import Capture, compact_json
from advisor.facts.model import SHORT_ID
from advisor.formats.regex import regex
from advisor.privacy.scrub import SECRET_ENDINGS, SECRET_WORDS
from advisor.privacy.tokens import REMOVED

SHORTEST = 4
SHORTEST_INSIDE_A_WORD = 10  # a shorter value counts only where it stands alone
# The collector reads these three too, so they keep to what sed understands.
SECRET_VARIABLE = f"{SECRET_WORDS}|({SECRET_ENDINGS}|salt|pepper|seed|licen[cs]e)s?([^a-z]|$)"
ABOUT_A_SECRET = "_(file|path|dir|name|user|username|host|port|method|type|mode|enabled|ttl|timeout|header|url|uri)"
# Removing these would garble the messages that name the cause, and the gaps would give the word away.
NO_SECRET_VALUE = (
    "true|false|none|null|password|passwd|pass|secret|token|example|changeme|default|admin|root|user|guest|test|local"
    "|docker|database|postgres|postgresql|mysql|mariadb|mongo|mongodb|redis|rabbitmq|elastic|trust|required|disabled"
    "|[0-9]{1,5}|[0-9]+[a-z]{1,2}|(/[a-z0-9_.-]+)+/?"
)
_SECRET_VARIABLE = regex(SECRET_VARIABLE, re.IGNORECASE)
_ABOUT_A_SECRET = regex(rf"(?:{ABOUT_A_SECRET}|^(?:old)?pwd)\Z", re.IGNORECASE)
_NO_SECRET = regex(NO_SECRET_VALUE)
_IN_A_URL = regex(r"://[^:/@\s]*:(.+)@|^[^:/@\s]+:(.+)@tcp\(|://([^:/@\s]{16,})@")
_IN_A_LIST = regex(rf"(?i:(?:{SECRET_WORDS})[\w.-]*|{SECRET_ENDINGS})\"?[=:] ?\"?([^\s;&,\"]+)")
_START_ERROR = regex(r'"Error": ?"[^"]')
_ID = regex(r"[0-9a-f]{12,}")
_WORD = regex(r"[A-Za-z]+")
_URL_SIGNS = regex(r"[@:/#?]")


def remove_secrets(capture: Capture, inspect: Callable[[str], Any]) -> None:
    """From each container's log, health check and start error, and from a daemon's log that speaks of it.

    `inspect` gives the whole reply for a container's id. It is asked only about containers that have such text.
    """
    logged_ids = " ".join(set(_ID.findall(capture.text("log:daemon") or "")))
    for inspect_key in list(capture.keys("api:/containers/")):
        identifier, _, rest = inspect_key.removeprefix("api:/containers/").partition("/")
        if rest != "json":
            continue
        keys = [key for key in (f"output:{identifier}", f"health:{identifier}") if capture.text(key)]
        if identifier[:SHORT_ID] in logged_ids:
            keys.append("log:daemon")
        has_error = _START_ERROR.search(capture.text(inspect_key) or "")
        if not (keys or has_error) or not (secrets := secrets_of(inspect(identifier))):
            continue
        for key in keys:
            capture.readings[key] = [
                reading._replace(text=without(secrets, reading.text)) for reading in capture.samples(key)
            ]
        if has_error:
            newest = capture.samples(inspect_key)[-1]
            reply = json.loads(newest.text)
            reply["State"]["Error"] = without(secrets, reply["State"]["Error"])
            capture.readings[inspect_key] = [newest._replace(text=compact_json(reply))]


def secrets_of(inspected: Any) -> set[str]:
    """Each in all the ways that a program may print it."""
    if not isinstance(inspected, dict) or not isinstance(config := inspected.get("Config"), dict):
        return set()
    settings = [variable.partition("=")[::2] for variable in _strings(config.get("Env"))]
    arguments = _strings(inspected.get("Args"))
    for argument, following in zip(arguments, [*arguments[1:], ""]):
        flag, equals, value = argument.partition("=")
        if flag.startswith("--") and (equals or not following.startswith("-")):
            settings.append((flag.replace("-", "_"), value if equals else following))
    # POSTGRES_PASSWORD=shop beside POSTGRES_DB=shop: the report needs that name, and shows it anyway.
    public = {value for name, value in settings if not _names_a_secret(name)}
    public.update(_WORD.findall(f"{inspected.get('Name')} {config.get('Image')}"))
    found = {secret for name, value in settings for secret in _secrets_in(name, value)}
    return {form for secret in found if not (secret.isalpha() and secret in public) for form in _spellings(secret)}


def without(secrets: set[str], text: str) -> str:
    for secret in sorted((secret for secret in secrets if secret in text), key=len, reverse=True):
        if secret.isdigit():  # not the digits of a time
            text = re.sub(rf"(?<![\w.]){secret}(?!\w)", REMOVED, text)
        elif secret.isalpha() and len(secret) < SHORTEST_INSIDE_A_WORD:
            text = re.sub(rf"(?<![A-Za-z]){secret}(?![A-Za-z])", REMOVED, text)
        else:
            text = text.replace(secret, REMOVED)
    return text


def _strings(value: Any) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


@lru_cache(maxsize=1024)
def _names_a_secret(name: str) -> bool:
    return bool(_SECRET_VARIABLE.search(name)) and not _ABOUT_A_SECRET.search(name)


def _secrets_in(name: str, value: str) -> Iterator[str]:
    if _names_a_secret(name):
        yield from (line.strip().strip("\"'") for line in value.splitlines())
    if login := _IN_A_URL.search(value):
        password = login[1] or login[2] or login[3]
        # A parser that stumbles over a sign in the password quotes the piece before or after it.
        yield from (password, unquote(password), *_URL_SIGNS.split(password))
    yield from _IN_A_LIST.findall(value)


def _spellings(value: str) -> set[str]:
    """As it is, in a URL, and inside JSON."""
    if (
        len(value) < SHORTEST
        or "\n" in value
        or value in REMOVED
        or _NO_SECRET.fullmatch(value.lower() if value.isalpha() else value)
    ):
        return set()
    encoded = value.encode(errors="replace")
    return {value, quote(encoded, safe=""), quote_plus(encoded), json.dumps(value)[1:-1]}
