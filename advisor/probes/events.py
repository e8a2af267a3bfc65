"""Exits and kills from the daemon's events and Compose's lines, which outlive a restart's reset of the state."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from advisor.capture.model import Capture, parsed_once
from advisor.catalogue import EVENT_SECONDS, EVENTS
from advisor.facts.model import Facts, Gap, Subject, Value
from advisor.facts.precedence import Exactness
from advisor.probes.rows import grouped, is_whole, rows_of, source_of
from advisor.probes.values import age, dig, figure, first_known, minus, number, records, times, words

SOURCE = "docker events"
SIGKILL = 9
_NO_NAME = ("", "container", "process", "command", "has", "it")
_NO_EVENTS = {
    **dict.fromkeys(("events.exits", "events.crashes"), 0),
    **dict.fromkeys(("events.oom_age", "events.sigkill_age", "events.signal_age"), math.inf),
}
_SLACK = 5  # seconds between a container's own record of a start and the event, or the request for events


class Event(NamedTuple):
    container: str
    action: str
    time: float | None = None
    code: float | None = None
    signal: float | None = None
    name: str | None = None  # of the container, or of the image in an image's event
    image: str | None = None


def probe(capture: Capture, facts: Facts) -> None:
    _exit_lines(capture, facts)
    rows = rows_of(capture, "docker-events")
    printed = {
        row: Event(row.text("id"), row.text("action"), row.number("time"), row.number("code"), row.number("signal"))
        for row in rows
    }
    if isinstance(capture.json("api:/events"), list):
        _buffer(events_of(capture), capture, facts)
        _name_the_removed(capture, facts)
    elif is_whole(capture, "cmd:docker-events") and capture.taken_at:
        _buffer([one for one in printed.values() if (age(one.time, capture) or 0) <= EVENT_SECONDS], capture, facts)
        return
    for identifier, own in grouped(rows, lambda row: row.text("id")).items():
        container, events = facts.container(identifier, own[-1].text("name")), [printed[row] for row in own]
        values = _summary(events, capture)
        implied = {
            "exit.code": values["events.last_exit_code"],
            "oom_killed": any(one.action == "oom" for one in events) or None,
        }
        container.update({**values, **implied}, source_of(own, Exactness.IMPLIED))


def _name_the_removed(capture: Capture, facts: Facts) -> None:
    """The kernel's log knows a removed container only by its id."""
    for event in events_of(capture) if "container" in facts.complete else ():
        container = facts.mentioned("container", event.container) if event.action == "oom" and event.name else None
        if container in facts.departed and container:
            container.update({"name": event.name, "id": event.container}, SOURCE)


@parsed_once
def events_of(capture: Capture) -> list[Event]:
    """The daemon's, oldest first."""
    return list(map(_event, records(capture.json("api:/events"))))


def _event(reply: dict[str, Any]) -> Event:
    time = first_known(times(number(reply.get("timeNano")), 1e-9), number(reply.get("time")))
    said = dig(reply, "Actor", "Attributes")
    details = figure(said, "exitCode"), figure(said, "signal"), words(said, "name"), words(said, "image")
    return Event(words(reply, "Actor", "ID") or "", words(reply, "Action") or "", time, *details)


def _buffer(events: list[Event], capture: Capture, facts: Facts) -> None:
    """All that the daemon still has of the last hour. It keeps 256 events, and health checks soon push others out."""
    by_container = grouped([event for event in events if event.action in EVENTS], lambda event: event.container)
    reach = max((age(event.time, capture) or 0 for event in events), default=0)
    lost = [one.name for one in facts.all("container") if _lost_its_start(one, by_container, capture)]
    if lost:
        why = f"the daemon keeps 256 events, and even the start of {lost[0]} is gone"
        facts.gaps.append(Gap("earlier docker events", why, ("container.events",)))
    nothing = {} if lost else _NO_EVENTS
    for container in facts.all("container"):
        container.update({**nothing, "events.reach": reach}, SOURCE)
        container.update(_summary(by_container.get(container.text("id") or "", []), capture), SOURCE)


def _lost_its_start(container: Subject, by_container: dict[str, list[Event]], capture: Capture) -> bool:
    uptime, own = container.number("uptime"), by_container.get(container.text("id") or "", [])
    recent = uptime is not None and capture.window_seconds + 2 * _SLACK < uptime < EVENT_SECONDS - _SLACK
    return recent and not container.values.get("rootless") and all(event.action != "start" for event in own)


def _summary(events: list[Event], capture: Capture) -> dict[str, Value | None]:
    """What these events show. An event whose age nothing tells is taken for recent."""
    exits, kills, ooms = ([one for one in events if one.action == action] for action in ("die", "kill", "oom"))
    forced = [one for one in kills if one.signal == SIGKILL]
    asked, wait, crashes = None, None, []
    for event, following in zip(events, [*events[1:], None]):
        if event.action == "start":
            asked = None
        elif event.action == "die":
            if asked is None and (event.code or (following and following.action == "start")):
                crashes.append(event)
        elif event.action == "kill":
            if event.signal == SIGKILL:
                wait = minus(event.time, asked.time) if asked and asked.signal != SIGKILL else None
            asked = event if asked is None or event.signal != SIGKILL else asked
    return {
        "events.exits": len(exits) or None,
        "events.crashes": len(crashes) if exits else None,
        "events.first_crash_age": age(crashes[0].time, capture) if crashes else None,
        "events.last_exit_code": exits[-1].code if exits else None,
        **{
            f"events.{name}_age": age(some[-1].time, capture) or 0
            for name, some in (("oom", ooms), ("sigkill", forced), ("signal", kills))
            if some
        },
        "events.stop_wait": wait,
    }


def _exit_lines(capture: Capture, facts: Facts) -> None:
    for name, exits in grouped(rows_of(capture, "exits"), lambda row: row.text("name")).items():
        code = exits[-1].number("code") if name else 128 + SIGKILL
        if name.lower() in _NO_NAME and (code != 128 + SIGKILL or facts.all("container")):
            continue
        values: dict[str, Value | None] = {"exit.code": code, "running": False}
        if len(exits) > 1:
            values |= {"events.exits": len(exits), "events.crashes": sum(bool(row.number("code")) for row in exits)}
        if "restarting" in exits[-1]:
            values["state"] = "restarting"
        container = facts.container(None if name.lower() in _NO_NAME else name)
        container.update(values, source_of(exits, Exactness.IMPLIED))
