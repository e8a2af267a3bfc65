"""What the daemon's events tell of a `docker run --rm` that did not start."""

import json

import pytest

from advisor import diagnose, render
from advisor.capture.model import Capture, Reading

NOW = 1_800_000_000
GONE, OTHER = "a" * 64, "b" * 64


def event(action, seconds_ago, container=GONE, image="acme/train:3"):
    actor = {"ID": container, "Attributes": {"name": "train", "image": image}}
    return {"Action": action, "time": NOW - seconds_ago, "Actor": actor}


def diagnosis_after(*events):
    capture = Capture("live", NOW)
    replies = {"daemon:connection": {"state": "ok", "remote": True}, "api:/containers/json": [], "api:/events": events}
    for key, reply in replies.items():
        capture.add(key, Reading(json.dumps(reply)))
    return diagnose(capture)


FAILED = event("create", 61), event("destroy", 60)


@pytest.mark.parametrize("later", [(), (event("start", 5, OTHER, "redis:7"),)])
def test_a_container_that_was_removed_unstarted_is_a_suspect(later):
    diagnosis = diagnosis_after(*FAILED, *later)
    (suspect,) = diagnosis.suspects
    assert (suspect.id, suspect.subject.name) == ("container.failed", "train")
    assert "start_error" in suspect.missing
    assert suspect.command is None  # none would work on a container that is gone
    assert "give its error to" in json.loads(render(diagnosis, "json"))["summary"]


@pytest.mark.parametrize(
    "events",
    [
        pytest.param((FAILED[0], event("start", 61), event("die", 60), FAILED[1]), id="it ran"),
        pytest.param((FAILED[0], event("archive-path", 61), FAILED[1]), id="it was made to copy from"),
        pytest.param((event("create", 600), FAILED[1]), id="it was removed much later"),
        pytest.param(FAILED[1:], id="its earlier events are lost"),
        pytest.param((*FAILED, event("start", 5, OTHER)), id="a later try worked"),
        pytest.param((event("create", 3001), event("destroy", 3000)), id="long ago"),
        pytest.param([event(action, 60, image=f"sha256:{OTHER}") for action in ("create", "destroy")], id="a build"),
    ],
)
def test_other_removals_are_not(events):
    assert diagnosis_after(*events).suspects == []
