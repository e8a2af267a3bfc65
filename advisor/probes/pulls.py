"""What has lately worked, from the daemon's events. Its log tells only of failures, and these say that one is over."""

from __future__ import annotations

import math

from advisor import catalogue
from advisor.capture.model import Capture
from advisor.facts.model import Facts
from advisor.probes.events import SOURCE, events_of
from advisor.probes.values import age

DEFAULT_REGISTRY = "docker.io"


def probe(capture: Capture, facts: Facts) -> None:
    if not isinstance(capture.json("api:/events"), list):
        return
    facts.complete.add("pull")
    started: float | None = math.inf
    for event in events_of(capture):
        if event.action == "start":
            started = age(event.time, capture)
        elif event.action in catalogue.IMAGE_EVENTS and event.name:
            registry, repository = _split(event.name)
            pull = facts.subject("pull", event.name)
            pull.update({"age": age(event.time, capture), "repository": repository}, SOURCE)
            pull.set("registry", None if event.action == "tag" else registry, SOURCE)
    facts.daemon.set("events.start_age", started, SOURCE)


def _split(reference: str) -> tuple[str, str]:
    first, slash, rest = reference.partition("/")
    has_registry = slash and (first == "localhost" or "." in first or ":" in first)
    registry, path = (first, rest) if has_registry else (DEFAULT_REGISTRY, reference)
    return registry, path.partition("@")[0].partition(":")[0]
