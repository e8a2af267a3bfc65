"""Containers that were made and removed at once. That is all that a `docker run --rm` leaves when its start fails."""

from __future__ import annotations

from advisor.capture.model import Capture
from advisor.facts.model import Facts
from advisor.probes.events import SOURCE, Event, events_of
from advisor.probes.values import age, minus

AT_ONCE_SECONDS = 30


def probe(capture: Capture, facts: Facts) -> None:
    created: dict[str, float | None] = {}  # of those to which nothing else has happened yet
    removed: dict[str, Event] = {}  # the last such removal for each image
    for event in events_of(capture):
        if not event.image or event.image.startswith("sha256:"):  # the classic builder makes one for each instruction
            continue
        life = minus(event.time, created.pop(event.container, None))
        if event.action == "create":
            created[event.container] = event.time
        elif event.action == "start":
            removed.pop(event.image, None)
        elif event.action == "destroy" and life is not None and life < AT_ONCE_SECONDS:
            removed[event.image] = event
    for event in removed.values() if "container" in facts.complete else ():
        if container := facts.mentioned("container", event.container):
            container.update({"name": event.name, "id": event.container, "image": event.image}, SOURCE)
            container.set("events.unstarted_age", age(event.time, capture), SOURCE)
