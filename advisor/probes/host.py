"""What the host is: its name, kernel, distribution, hypervisor and cloud."""

from __future__ import annotations

import re

from advisor.capture.model import Capture
from advisor.catalogue import MOUNTS
from advisor.facts.model import Facts
from advisor.formats.figures import SECONDS
from advisor.formats.mounts import parse_mounts
from advisor.probes.pressure import RESOURCES, read_pressure
from advisor.probes.rows import rows_of
from advisor.probes.values import uptime

DMI = "/sys/class/dmi/id"
AZURE_ASSET_TAG = "7783-7084-3265-9085-8269-3286-77"
# Text in the DMI strings, and what it means. The first that is found decides.
_CLOUDS = {"amazon": "ec2", "openstack": "openstack", "google": "gce", AZURE_ASSET_TAG: "azure"}
_HYPERVISORS = {
    **dict.fromkeys(("xen", "hvm domu"), "xen"),
    **dict.fromkeys(("qemu", "kvm", "amazon ec2", "openstack", "google"), "kvm"),
    "vmware": "vmware",
    "virtualbox": "virtualbox",
    "virtual machine": "hyperv",
}


def probe(capture: Capture, facts: Facts) -> None:
    host = facts.host
    for fact, name in (("name", "hostname"), ("kernel", "osrelease")):
        key = f"/proc/sys/kernel/{name}"
        host.set(fact, (capture.text(key) or "").strip() or None, capture.cite(key))
    release = re.search(r'(?m)^PRETTY_NAME="?([^"\n]+)', capture.text("/etc/os-release") or "")
    host.set("os", release[1] if release else None, capture.cite("/etc/os-release"))
    host.set("uptime", uptime(capture), capture.cite("/proc/uptime"))
    for row in (*rows_of(capture, "banner"), *rows_of(capture, "uname"), *rows_of(capture, "uptime")):
        up = sum(row.number(f"{unit}s", SECONDS[unit]) or 0 for unit in ("day", "hour", "minute"))
        host.update({"kernel": row.text("kernel") or None, "uptime": up or None}, row.source)
    host.set("cgroup_version", _cgroup_version(capture), "mount table")
    for resource in RESOURCES:
        key = f"/proc/pressure/{resource}"
        read_pressure(host, resource, capture.samples(key), capture.cite(key))
    _platform(capture, facts)


def _cgroup_version(capture: Capture) -> str | None:
    mounts = parse_mounts(capture.text(MOUNTS) or "")
    v1 = any(mount.type == "cgroup" and {"memory", "cpu"} & set(mount.options) for mount in mounts)
    v2 = any(mount.type == "cgroup2" for mount in mounts)
    return "hybrid" if v1 and v2 else "v1" if v1 else "v2" if v2 else None


def _platform(capture: Capture, facts: Facts) -> None:
    keys = [*capture.keys(DMI), "/sys/hypervisor/type"]
    described = " ".join(capture.text(key) or "" for key in keys).lower()
    if not described.strip():
        return
    product = (capture.text(f"{DMI}/product_name") or "").strip()
    cloud = next((name for text, name in _CLOUDS.items() if text in described), "none")
    hypervisor = next((name for text, name in _HYPERVISORS.items() if text in described), "none")
    is_type = cloud == "ec2" and re.fullmatch(r"[a-z][\w-]*\.[\w-]+", product)
    facts.host.update(
        {
            "cloud": cloud,
            "virtualisation": "none" if is_type and ".metal" in product else hypervisor,
            "instance_type": product if is_type else None,
        },
        "DMI",
    )
