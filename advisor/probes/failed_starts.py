"""Containers that were made and removed at once. That is all that a `docker run --rm` leaves when its start fails."""

from __future__ import annotations

from advisor.capture.model import Capture
from advisor.facts.model import Facts
from advisor.probes.events import SOURCE, event_of
from advisor.probes.values import age, minus, records, words

AT_ONCE_SECONDS = 30


def probe(capture: Capture, facts: Facts) -> None:
    created: dict[str, float | None] = {}  # of those to which nothing else has happened yet
    removed: dict[str, object] = {}  # the last such removal for each image
    for reply in records(capture.json("api:/events")):  # oldest first
        event, image = event_of(reply), words(reply, "Actor", "Attributes", "image")
        if not image or image.startswith("sha256:"):  # the classic builder makes one like this for each instruction
            continue
        life = minus(event.time, created.pop(event.container, None))
        if event.action == "create":
            created[event.container] = event.time
        elif event.action == "start":
            removed.pop(image, None)
        elif event.action == "destroy" and life is not None and life < AT_ONCE_SECONDS:
            removed[image] = reply
    for image, removal in removed.items() if "container" in facts.complete else ():
        event, name = event_of(removal), words(removal, "Actor", "Attributes", "name")
        if container := facts.mentioned("container", event.container):
            values = {"name": name, "id": event.container, "image": image}
            container.update({**values, "events.unstarted_age": age(event.time, capture)}, SOURCE)
