"""The host's files, and those of its cgroups and processes."""

from __future__ import annotations

from functools import partial

from advisor.catalogue.model import Input, Place, Privacy, each

FIGURES, NAMES = Privacy.FIGURES, Privacy.NAMES
_figures = partial(each, privacy=FIGURES, place=Place.HOST)
_v1 = partial(each, privacy=FIGURES, place=Place.CGROUP_V1)
_v2 = partial(each, privacy=FIGURES, place=Place.CGROUP_V2)

MOUNTS = "/proc/self/mountinfo"
SOCKET_UNITS = ("/etc/systemd/system/docker.socket", "/etc/systemd/system/docker.socket.d/*.conf")
POD_LOGS = "/var/log/containers"  # the kubelet keeps a link here to the log of each container

INPUTS = [
    *_figures("/proc/", "uptime diskstats meminfo", when="series"),
    Input("/proc/stat", FIGURES, Place.HOST, "series", lines=("cpu", "btime", "procs_")),
    *_figures("/proc/", "vmstat pressure/cpu pressure/memory pressure/io", when="pair"),
    *_figures("/proc/net/", "softnet_stat stat/nf_conntrack stat/arp_cache", when="pair"),
    Input("/proc/net/dev", NAMES, Place.HOST, "pair"),
    Input("/proc/net/netstat", FIGURES, Place.HOST, "pair", lines=("TcpExt",)),
    Input("/proc/net/route", Privacy.ADDRESSES, Place.HOST),
    Input("/proc/sys/kernel/hostname", NAMES, Place.HOST),
    Input(
        "/etc/resolv.conf",
        NAMES,
        Place.HOST,
        parser="resolv_conf.parse",
        command="cat /etc/resolv.conf",
        lines=("nameserver", "search", "domain", "options"),
        facts={"dns.servers": ("text", "name servers"), "dns.search": ("text", "search domains")},
    ),
    Input(
        "/proc/sys/vm/overcommit_memory",
        FIGURES,
        Place.HOST,
        parser="memory.overcommit",
        command="cat /proc/sys/vm/overcommit_memory",
        facts={"memory.overcommit": ("id", "vm.overcommit_memory")},
    ),
    *_figures("/", "proc/loadavg etc/os-release proc/sys/kernel/osrelease sys/hypervisor/type"),
    *_figures("/proc/sys/fs/", "inotify/max_user_watches inotify/max_user_instances may_detach_mounts"),
    *_figures("/proc/sys/net/", "ipv4/ip_forward ipv4/neigh/default/gc_thresh3 bridge/bridge-nf-call-iptables"),
    *_figures("/proc/sys/net/core/", "netdev_max_backlog somaxconn"),
    *_figures("/proc/sys/vm/", "dirty_ratio dirty_bytes dirty_background_ratio dirty_background_bytes swappiness"),
    *_figures("/proc/sys/net/netfilter/", "nf_conntrack_count nf_conntrack_max"),
    *_figures("/sys/class/dmi/id/", "sys_vendor product_name bios_version chassis_asset_tag"),
    *_figures("/sys/block/*/", "size queue/rotational device/model"),
    *each("/sys/block/*/", "dm/name loop/backing_file", NAMES, Place.HOST),
    *_figures("/sys/class/net/*/", "mtu operstate"),
    Input("/sys/class/net/*/ifindex", FIGURES),  # in captures of release 0.1
    *each("list:/sys/", "block block/*/slaves class/net/*/brif", NAMES, Place.FOLDER),
    *(Input(path, NAMES, Place.HOST, lines=("ListenStream",)) for path in SOCKET_UNITS),
    Input("list:/lib/modules", FIGURES, Place.FOLDER),
    Input(f"list:{POD_LOGS}", NAMES, Place.FOLDER, parser="pod_logs.containers"),
    Input(MOUNTS, NAMES),
    *_v2("memory.", "stat events pressure", when="pair"),
    *_v2("memory.", "current max high peak swap.current swap.max"),
    *_v2("", "cpu.stat cpu.pressure io.stat io.pressure pids.current pids.events", when="pair"),
    *_v2("", "cpu.max cpuset.cpus.effective io.max pids.max pids.peak"),
    *_v1("memory.", "stat failcnt memsw.failcnt oom_control", when="pair"),
    *_v1("memory.", "usage_in_bytes limit_in_bytes max_usage_in_bytes memsw.limit_in_bytes kmem.usage_in_bytes"),
    *_v1("", "cpu.stat cpuacct.usage cpuacct.stat pids.current pids.events", when="pair"),
    *_v1("", "cpu.cfs_quota_us cpu.cfs_period_us cpuset.cpus pids.max pids.peak"),
    *_v1("blkio.throttle.", "io_service_bytes io_serviced", when="pair"),
    *_v1("blkio.throttle.", "read_bps_device read_iops_device write_bps_device write_iops_device"),
    Input("*/cgroup.procs", FIGURES),
    Input("stat", NAMES, Place.PROCESS, "pair"),
    Input("io", FIGURES, Place.PROCESS, "pair"),
    Input("statm", FIGURES, Place.PROCESS),
    Input("/proc/*/limits", FIGURES, lines=("Max open files",)),
    Input("net/dev", NAMES, Place.LEADER, "pair"),
    Input("net/netstat", FIGURES, Place.LEADER, "pair", lines=("TcpExt",)),
    Input("status", FIGURES, Place.LEADER, lines=("Uid:", "Gid:")),
]
