"""Provokes faults that keep a container from starting, and checks them through the Engine API alone, as a Mac would.

python -m tests.lab.api_alone [GROUP ...]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest import mock

from tests.lab import stack
from tests.lab.common import CHECKOUT, LabError, locked
from tests.lab.host import Host
from tests.lab.machine import FLAVOURS, Machine
from tests.lab.remote import Guest
from tests.lab.scenario import all_scenarios
from tests.lab.scoring import matches, with_effects
from tests.lab.snapshots import build_base, snapshot

# The scenarios of a group share one check, in the guest of the first.
GROUPS = {
    "commands": """image-without-bash device-unplugged left-created segmentation-fault image-built-on-an-arm-laptop
        unset-variable xmx-over-the-limit""",
    "mounts": """network-pruned-under-a-container published-on-an-old-address missing-file-becomes-a-folder
        empty-config-folder mount-over-the-program program-on-a-tmpfs database-with-rm-holds-the-port""",
    "loops": "nginx-in-the-background crlf-script data-mounted-read-only",
    "containerd": """stale-command script-without-execute-bit bind-source-removed read-only-root node-heap-too-small
        route-without-net-admin""",
    "containerd-loops": "error-of-its-own root-owned-bind-mount two-unrelated-loops",
    "names": "client-starts-first mistyped-service-name host-name-of-docker-desktop localhost-for-a-neighbour",
    "connections": "services-on-different-networks published-port-between-containers ufw-guards-the-host",
    "engine": "new-image-fails network-out-of-addresses log-collector-down stray-runc",
    "look-ups": "errors-that-need-a-look",
    "cache": "stopped-cache",
    "database": "database-of-an-older-version",
    "proxy": "nginx-typing-mistake",
    "tight-loops": "five-tight-loops",
    "removed": "gpu-without-toolkit",
    "pull": "tag-never-pushed",
}
NO_TRACE = "pull"  # it makes no container and no event, so the most that a check can do is not to say "Healthy"
RESTARTS = 4  # so few that Docker hardly pauses yet, and is slow to answer
TUNNEL_SECONDS = 60
COUNT_ERRORS = "journalctl -u docker | grep -c 'level=error.*Handler for .*/archive' || true"  # those of our look-ups


def check(host, *options):
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "docker.sock")
        forward = ["-o", "ControlPath=none", "-N", "-L", f"{socket}:/run/docker.sock"]
        with subprocess.Popen(["ssh", "-F", Guest(host).config, *forward, "guest"]) as tunnel:
            try:
                give_up = time.monotonic() + TUNNEL_SECONDS
                while not socket.exists():
                    if tunnel.poll() is not None or time.monotonic() > give_up:
                        raise LabError("ssh did not forward the daemon's socket")
                    time.sleep(0.2)
                command = [sys.executable, "-m", "tests.laptops.imitate", "darwin", "check", "--format", "json"]
                environment = {**os.environ, "DOCKER_HOST": f"unix://{socket}"}
                done = subprocess.run([*command, *options], cwd=CHECKOUT, env=environment, stdout=subprocess.PIPE)
            finally:
                tunnel.terminate()
    return json.loads(done.stdout)


def grade(cause, subject, report):
    if any(matches(root, cause, subject) for root in report["findings"]):
        return "the cause"
    suspected = [one["subject"]["name"] for one in report["suspects"] if one["id"] == cause]
    if any(subject in (None, name.partition(" → ")[0]) for name in suspected):  # a path is its client's
        return "a suspect"
    if subject is None and any(one["id"] == "container.failed" for one in report["suspects"]):
        return "its container is a suspect"
    loud = [finding for finding in with_effects(report["findings"]) if finding["severity"] != "advice"]
    return "another finding" if any(matches(other, other["id"], subject) for other in loud) else "nothing"


def provoke_together(host, scenarios):
    """Each fault's scenario, cause and subject."""
    faults, loops = [], []
    with mock.patch.object(stack, "wait_for_loop", lambda _, name: loops.append(name)):
        for scenario in scenarios:
            host.sh("rm -rf /tmp/image-*")
            returned = scenario.provoke(host)
            subjects = returned if isinstance(returned, tuple) else [returned]
            faults += [(scenario.name, cause, subject) for cause, subject in zip(scenario.causes, subjects)]
    for name in loops:
        stack.wait_for_loop(host, name, RESTARTS)
    return faults


def run_group(machine, group, keep):
    """The grade of each fault."""
    scenarios = [all_scenarios()[name] for name in GROUPS[group].split()]
    flavour = FLAVOURS[scenarios[0].guests[0]]
    build_base(flavour)
    machine.start(flavour, snapshot(machine, flavour))  # the product is not installed in it
    machine.favour()
    host = Host(machine, random.randrange(10_000))
    faults = provoke_together(host, scenarios)
    host.before_check()
    report = check(host, *(["--with-logs", "--save-capture", f"{keep}/{group}.json.gz"] if keep else ()))
    grades = [grade(cause, subject, report) for _, cause, subject in faults]
    for (name, cause, subject), result in zip(faults, grades):
        print(f"{name}: {cause} on {subject}: {result}")
    print(f"{group}: {report['verdict']}; errors in the daemon's log: {host.sh(COUNT_ERRORS)}", flush=True)
    if report["verdict"] == "healthy":
        return ["healthy"] * len(grades)
    return ["no trace" if group == NO_TRACE and result == "nothing" else result for result in grades]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"default: {' '.join(GROUPS)}")
    parser.add_argument("--instance", default=os.environ.get("LAB_INSTANCE", "default"))
    parser.add_argument("--keep", metavar="DIR", help="save each capture here")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no group is called {', '.join(sorted(unknown))}")
    machine, grades = Machine(options.instance), Counter()
    with locked(f"instance-{options.instance}", wait=False):
        for group in options.groups or GROUPS:
            try:
                grades.update(run_group(machine, group, options.keep))
            except LabError as error:
                print(f"{group}: not provoked: {error}", flush=True)
                grades["not provoked"] += 1
            finally:
                machine.stop()
    print(dict(grades))
    return 0 if set(grades) <= {"the cause", "a suspect", "its container is a suspect", "no trace"} else 1


if __name__ == "__main__":
    sys.exit(main())
