"""The daemon's replies and settings, and the fields that are kept of each. All else is dropped unread."""

from __future__ import annotations

from functools import partial

from advisor.catalogue.model import Input, Place, Privacy
from advisor.formats import inspect_fields
from advisor.formats.inspect_fields import LABELS as LABELS

# All that is kept of a container's arguments and environment. awk reads this too, so it has no backslash or {n}.
SETTINGS = (
    "-Xmx[0-9]+[kKmMgG]?|MaxRAMPercentage=[0-9.]+|--max[-_]old[-_]space[-_]size[= ][0-9]+"
    "|--maxmemory[= ][0-9]+[kKmMgG]?[bB]?|P[UG]ID=[0-9]+"
    "|HTTP_PROXY=[a-z0-9]|http_proxy=[a-z0-9]|NO_PROXY=[-A-Za-z0-9.,*_/:]+|no_proxy=[-A-Za-z0-9.,*_/:]+"
)
SIFTED_LISTS = tuple(field.path for field in inspect_fields.FIELDS if field.holds is inspect_fields.SETTINGS)
FREE_TEXT = ("Warnings", "hosts", "Err", *inspect_fields.keys_holding(inspect_fields.FREE_TEXT))  # keys to scrub
IMAGE = ("Id", "Architecture", "Variant", "Os")
VERSION = ("Version", "ApiVersion", "MinAPIVersion", "KernelVersion", "Os", "Arch", "Components/Name")
INFO = (
    *("Name", "ServerVersion", "KernelVersion", "OperatingSystem", "OSType", "Architecture", "NCPU", "MemTotal"),
    *("Containers", "ContainersRunning", "ContainersPaused", "ContainersStopped", "Images", "SystemTime"),
    *("Driver", "DriverStatus", "DockerRootDir", "LoggingDriver", "CgroupDriver", "CgroupVersion", "Warnings"),
    *("MemoryLimit", "SwapLimit", "IPv4Forwarding", "BridgeNfIptables", "LiveRestoreEnabled", "SecurityOptions"),
    *("DefaultAddressPools", "NFd", "Swarm/ControlAvailable", "Swarm/Error"),
)
LISTED = ("Id", "Names", "Image", "State", "Created", "NetworkSettings/Networks/*/NetworkID")
INSPECT = tuple(field.path for field in inspect_fields.FIELDS if field.path not in SIFTED_LISTS)
NETWORKS = (
    *("Id", "Name", "Driver", "Internal", "IPAM/Config/Subnet", "IPAM/Config/IPRange", "IPAM/Config/Gateway"),
    *("Options/parent", "Options/com.docker.network.driver.mtu"),
    *(f"Options/com.docker.network.bridge.{key}" for key in ("name", "enable_icc", "enable_ip_masquerade")),
    *(f"Options/com.docker.network.bridge.gateway_mode_ipv{version}" for version in (4, 6)),
)
EVENT = (
    "Action",
    "timeNano",
    "time",
    "Actor/ID",
    *(f"Actor/Attributes/{key}" for key in ("name", "image", "exitCode", "signal")),
)
TASKS = ("ServiceID", "Status/State", "Status/Err", "Status/Timestamp")
SERVICES = ("ID", "Spec/Name")
DISK_USAGE = (
    *("LayersSize", "Images/Size", "Images/SharedSize", "Images/Containers"),
    *("Containers/Id", "Containers/State", "Containers/SizeRw", "Volumes/Name", "Volumes/UsageData"),
    *("BuildCache/Size", "BuildCache/InUse", "BuildCache/Shared"),
    *(
        f"{kind}Usage/{key}"
        for kind in ("Image", "Container", "Volume", "BuildCache")
        for key in ("TotalSize", "Reclaimable")
    ),
)
STATS = ("memory_stats", "cpu_stats", "blkio_stats", "pids_stats", "networks")
CONFIG = (
    *("storage-driver", "data-root", "graph", "log-driver", "log-opts/max-size", "log-opts/max-file", "mtu", "hosts"),
    *("tls", "tlsverify", "live-restore", "ip-forward", "iptables", "default-address-pools", "exec-opts"),
    *("dns", "userland-proxy"),
)
# Flags whose values may be kept. Of dockerd's other flags only the name is kept.
FLAGS = {
    "dockerd": ("-H", "--host", "--tls", "--tlsverify", "--config-file", "--data-root", "-g", "--graph", "-s",
                "--storage-driver", "--mtu", "--log-driver", "--ip-forward", "--iptables", "--userland-proxy"),
    "kubelet": ("--cgroup-driver", "--container-runtime", "--container-runtime-endpoint"),
    "conmon": ("-c", "-n"),
}  # fmt: skip

_reply = partial(Input, privacy=Privacy.NAMES, place=Place.API)

INPUTS = [
    _reply("api:/version", fields=VERSION),
    _reply("api:/info", fields=INFO),
    _reply("api:/containers/json", fields=LISTED, labels="Labels"),
    _reply("rootless:*", fields=LISTED, labels="Labels"),
    _reply(
        "api:/containers/*/json",
        fields=INSPECT,
        sifted=SIFTED_LISTS,
        labels="Config/Labels",
    ),
    _reply("api:/containers/*/stats", fields=STATS),
    _reply("api:/images/*/json", fields=IMAGE),
    _reply("api:/networks", fields=NETWORKS),
    _reply("api:/events", fields=EVENT),
    _reply("api:/tasks", fields=TASKS),
    _reply("api:/services", fields=SERVICES),
    _reply("api:/system/df", fields=DISK_USAGE),
]
