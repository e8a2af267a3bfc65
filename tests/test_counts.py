"""Holds the cost of a check by counts, which do not wander as times do.

When a change needs more, run `python -m tests.benchmarks.release` before you raise a limit.
"""

import json
import random
import subprocess
import sys
from importlib import import_module

import pytest

from advisor.capture.model import Capture
from advisor.facts.model import Facts
from advisor.probes.run import NEEDS
from tests.benchmarks import inputs
from tests.benchmarks.release import PROJECT, install
from tests.support.dockerhost import DockerEngine, DockerHost

HEALTHY_HOST = {"modules": 270, "files": 7800, "requests": 7, "rules": 250, "evaluations": 12500}
SMALL_PASTE = {"modules": 185, "files": 2, "rules": 24, "evaluations": 28}
SLACK = 0.8  # a count that has fallen below this share of its limit should lower the limit
COUNTING = """
import json, os, sys
from advisor.engine.packs.scope import Scope
from advisor.cli.main import main

watched, counts, rules = sys.argv.pop(1), {"files": 0, "evaluations": 0}, set()
decide_all = Scope.decide_all

def counted(scope, rule, subjects):
    counts["evaluations"] += len(subjects)
    rules.add(rule)
    return decide_all(scope, rule, subjects)

def opened(event, arguments):
    if event == "open" and isinstance(arguments[0], str):  # a bare name is opened in a folder that is open already
        counts["files"] += arguments[0].startswith(watched) or os.sep not in arguments[0]

Scope.decide_all = counted
sys.addaudithook(opened)
status = main([*sys.argv[1:], "--output", os.devnull])
modules = [name for name in sys.modules if name.startswith("advisor")]
print(json.dumps([status, {**counts, "rules": len(rules), "modules": len(modules)}, list(sys.modules)]))
"""


@pytest.fixture(scope="module")
def count(tmp_path_factory):
    """Runs a check as it is installed, with compiled packs. `watched` is the folder whose files are counted."""
    folder = tmp_path_factory.mktemp("installed")
    install(PROJECT, folder)

    def run(watched, *words):
        command = [sys.executable, "-c", COUNTING, watched, "check", *words]
        return json.loads(subprocess.check_output(command, cwd=folder))

    return run


def assert_within(counts, limits):
    assert all(SLACK * limit <= counts[name] <= limit for name, limit in limits.items()), f"counted {counts}"


@pytest.mark.skipif(sys.platform != "linux", reason="it serves a generated /proc")
def test_a_healthy_host_of_100_containers(count, tmp_path):
    host = DockerHost(tmp_path, 100)
    with DockerEngine(host) as engine:
        status, counts, _ = count(host.root, "--root", host.root, "--window", "0.2")
    assert status == 0
    assert_within({**counts, "requests": len(engine.requests)}, HEALTHY_HOST)


class Asked(dict):
    """No readings, and a note of each key that was asked for."""

    def __init__(self):
        self.asked = []

    def get(self, key, default=None):
        self.asked.append(key)
        return default

    def __contains__(self, key):
        return bool(self.get(key))


@pytest.mark.parametrize("name", NEEDS)
def test_a_probe_is_skipped_only_when_it_would_find_nothing(name, monkeypatch):
    capture, facts = Capture("paste", readings=Asked()), Facts("paste")
    monkeypatch.setattr(capture, "keys", lambda start: iter(capture.readings.get(start, ())))
    import_module(f"advisor.probes.{name}").probe(capture, facts)
    assert capture.readings.asked
    assert [key for key in capture.readings.asked if not key.startswith(NEEDS[name])] == []
    assert not (facts.host.sources or facts.daemon.sources or facts.complete or facts.gaps or facts.notes)
    assert facts.kinds() == ["host", "daemon"]


def test_a_small_paste(count, tmp_path):
    (tmp_path / "paste.txt").write_text(inputs.small_paste(random.Random(0)))
    status, counts, modules = count(tmp_path, "--from", tmp_path / "paste.txt")
    assert status == 2
    assert not {"docker", "yaml", "rich", "advisor.reach", "advisor.capture.live"} & set(modules)
    assert_within(counts, SMALL_PASTE)
