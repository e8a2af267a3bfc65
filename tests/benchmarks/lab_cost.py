"""The whole guest's CPU for one `advisor check` and for one `docker stats --no-stream`, on real containers."""

import json
import os
import statistics
import sys
from operator import truediv

from tests.lab.common import locked
from tests.lab.host import Host
from tests.lab.machine import FLAVOURS, Machine
from tests.lab.snapshots import fresh_guest

INSTANCE = os.environ.get("LAB_INSTANCE", "benchmark")
ROUNDS = 9
TICKS = 100
BUSY = "awk '/^cpu / {print $2 + $3 + $4 + $7 + $8}' /proc/stat"  # user, nice, system, irq and softirq


def guest_cpu(host, command):
    before, after = host.sh(f"sleep 3; {BUSY}; {command} >/dev/shm/output || [ $? -lt 3 ]; {BUSY}").split()
    return (int(after) - int(before)) / TICKS


def compare(host, count):
    checks, stats = [], []
    for _ in range(ROUNDS):
        stats.append(guest_cpu(host, "docker stats --no-stream"))
        checks.append(guest_cpu(host, "advisor check"))
        print(f"docker stats {stats[-1]:.1f} s, advisor check {checks[-1]:.1f} s", flush=True)
    report = json.loads(host.sh("advisor stats --format json"))
    assert sum("restarts" in json.dumps(one) for one in report["containers"]) == count, "not every container was read"
    print(f"advisor check: {statistics.median(checks):.1f} s of the guest's CPU (runs: {checks})")
    print(f"docker stats --no-stream: {statistics.median(stats):.1f} s (runs: {stats}); {count} containers")
    print(f"the median of the rounds' ratios: {statistics.median(map(truediv, checks, stats)):.2f}")


def main(count=100):
    machine = Machine(INSTANCE)
    with locked(f"instance-{INSTANCE}", wait=False):
        try:
            fresh_guest(machine, FLAVOURS["forky-v2"], favoured=True)
            host = Host(machine, INSTANCE)
            start = "docker run -d --name idle-$n --memory 64m -v /usr:/usr:ro lab sleep 1d"
            host.sh(f"for n in $(seq {count}); do {start}; done", timeout=10 * count)
            compare(host, count)
        finally:
            machine.stop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
