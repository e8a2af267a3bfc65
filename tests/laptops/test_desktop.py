"""A live check of a daemon in a virtual machine, through a socket or a named pipe."""

import gzip
import hashlib
import json
import os
import socket
import time

import pytest

from advisor.capture.storage import from_json
from tests.support.crashes import Crashes
from tests.support.dockerhost import stamp
from tests.support.fakeengine import FakeEngine
from tests.support.fakehost import MIB, FakeHost

MAC_DISK = "Library/Containers/com.docker.docker/Data/vms/0/data/Docker.raw"


def check(advisor_on, platform, **environment):
    done = advisor_on(platform, "check", "--window", "50ms", "--format", "json", **environment)
    return done.returncode, json.loads(done.stdout)


def use_context(home, url):
    folder = home / "contexts/meta" / hashlib.sha256(b"laptop").hexdigest()
    folder.mkdir(parents=True)
    (folder / "meta.json").write_text(json.dumps({"Endpoints": {"docker": {"Host": url}}}))
    (home / "config.json").write_text('{"currentContext": "laptop"}')


def desktop(home, tmp_path, refused_port=None):
    def alter(path, reply):
        if path == "/info":
            return {**reply, "OperatingSystem": "Docker Desktop"}
        if path.endswith("/stats"):
            return {"memory_stats": {"usage": 20 * MIB, "limit": 512 * MIB}}
        if refused_port and path == "/containers/json":
            return [{**row, "State": "created"} for row in reply]
        if refused_port and path.startswith("/containers/") and path.endswith("/json"):
            address = f"0.0.0.0:{refused_port}"
            error = f"Ports are not available: exposing port TCP {address} -> 0.0.0.0:0: listen tcp {address}: "
            reply["State"].update(Status="created", Running=False, Pid=0, ExitCode=128)
            reply["State"]["Error"] = f"{error}bind: address already in use"
            reply["HostConfig"]["PortBindings"] = {"80/tcp": [{"HostIp": "", "HostPort": str(refused_port)}]}
        return reply

    return FakeEngine(FakeHost(tmp_path, containers=1), alter=alter, socket=str(home / "docker_engine"))


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_program_on_the_laptop_that_holds_a_port_is_named(advisor_on, home, tmp_path, platform):
    if platform == "darwin":
        use_context(home, f"unix://{home}/docker_engine")
    with socket.create_server(("127.0.0.1", 0)) as holder, desktop(home, tmp_path, holder.getsockname()[1]):
        status, report = check(advisor_on, platform)
    first = report["findings"][0]
    assert (status, first["id"]) == (2, "network.port-taken")
    assert f"(pid {os.getpid()})" in first["title"]
    assert "systemctl" not in json.dumps(first)


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_a_compose_file_is_checked_against_the_laptop(advisor_on, home, tmp_path, platform):
    if platform == "darwin":
        use_context(home, f"unix://{home}/docker_engine")
    with socket.create_server(("127.0.0.1", 0)) as holder, desktop(home, tmp_path):
        service = {"image": "nginx:1", "ports": [f"{holder.getsockname()[1]}:80"]}
        (home / "compose.yaml").write_text(json.dumps({"services": {"web": service}}))
        report = json.loads(advisor_on(platform, "check", "--compose", "--format", "json").stdout)
    assert str(os.getpid()) in report["findings"][0]["title"]
    assert "systemctl" not in json.dumps(report["findings"])


def test_the_api_alone_clears_a_project_but_never_a_host(advisor_on, home, tmp_path):
    """A failed pull leaves nothing there."""
    use_context(home, f"unix://{home}/docker_engine")
    (home / "compose.yaml").write_text(json.dumps({"services": {"web": {"image": "nginx:1"}}}))
    with desktop(home, tmp_path):
        status, report = check(advisor_on, "darwin")
        project = json.loads(advisor_on("darwin", "check", "--compose", "--format", "json").stdout)
    assert (status, report["verdict"], report["suspects"]) == (0, "inconclusive", [])
    assert "advisor check --from -" in report["summary"]
    assert project["verdict"] == "healthy"


LOGS = {"darwin": "Library/Containers/com.docker.docker/Data/log/vm", "win32": "Docker/log/vm"}
NO_TAG = 'failed to resolve reference "hub.test/api:9": hub.test/api:9: not found'


def record(component, seconds_ago=20):
    fields = {"component": component, "error": NO_TAG, "level": "error", "msg": "PullImage failed"}
    return json.dumps({**fields, "time": stamp(time.time() - seconds_ago)}) + "\n"


def older_line():
    at = stamp(time.time() - 20)
    return f'{at[:19]}Z dockerd time="{at}" level=error msg="PullImage failed" error={json.dumps(NO_TAG)}\n'


@pytest.mark.parametrize(
    ("platform", "files", "is_found"),
    [
        ("darwin", lambda: {"init.log": "cut off}\n[]\n" + record("dockerd")}, True),
        ("win32", lambda: {"init.log": record("dockerd")}, True),
        ("darwin", lambda: {"init.log": record("vpnkit"), "dockerd.log": older_line()}, True),
        ("darwin", lambda: {"init.log": record("vpnkit")}, False),
        ("darwin", lambda: {"init.log": record("dockerd", seconds_ago=3 * 86400)}, False),
    ],
)
def test_a_failed_pull_is_found_in_desktops_log(advisor_on, home, tmp_path, platform, files, is_found):
    (home / LOGS[platform]).mkdir(parents=True)
    for name, text in files().items():
        (home / LOGS[platform] / name).write_text(text)
    if platform == "darwin":
        use_context(home, f"unix://{home}/docker_engine")
    with desktop(home, tmp_path):
        _, report = check(advisor_on, platform)
    titles = [finding["title"] for finding in report["findings"] if finding["severity"] != "advice"]
    assert titles == ["The registry does not have hub.test/api:9"] * is_found


@pytest.mark.parametrize(
    ("source", "findings", "suspects"),
    [("HOME/bin", 0, 0), ("/host_mntHOME/gone", 1, 0), ("/srv/of-the-virtual-machine", 0, 1)],
)
def test_a_mount_is_looked_for_in_the_home_folder_and_else_is_in_doubt(advisor_on, home, source, findings, suspects):
    crashes, mount = Crashes(), {"Type": "bind", "Source": source.replace("HOME", str(home))}
    created = crashes.inspects[crashes.add("till", Status="created", ExitCode=0, StartedAt="", FinishedAt="")]
    created.update(RestartCount=0, Mounts=[{**mount, "Destination": "/data"}])
    created["HostConfig"]["Mounts"] = [{**mount, "Target": "/data"}]
    use_context(home, f"unix://{home}/docker.sock")
    with FakeEngine(FakeHost(home / "host"), alter=crashes, socket=str(home / "docker.sock")):
        _, report = check(advisor_on, "darwin")
    named = [[entry["id"] for entry in report[part]].count("mount.source-missing") for part in ("findings", "suspects")]
    assert named == [findings, suspects]


@pytest.mark.parametrize(("written", "found"), [(MIB, ["platform.vm-disk-full"]), (1, [])])
def test_a_disk_file_counts_by_what_it_takes_and_not_by_its_length(advisor_on, home, tmp_path, written, found):
    (home / MAC_DISK).parent.mkdir(parents=True)
    (home / MAC_DISK).write_bytes(os.urandom(written))
    os.truncate(home / MAC_DISK, MIB)
    use_context(home, f"unix://{home}/docker_engine")
    with desktop(home, tmp_path):
        _, report = check(advisor_on, "darwin")
    assert [finding["id"] for finding in report["findings"] if finding["id"].startswith("platform.vm")] == found
    assert "the daemon's host" in [gap["what"] for gap in report["unseen"]]


@pytest.mark.parametrize(
    ("path", "key"),
    [
        ("Docker/wsl/data/docker_data.vhdx", None),
        ("Docker/wsl/disk/docker_data.vhdx", None),
        ("DockerDesktop/vm-data/DockerDesktop.vhdx", None),
        ("moved/disk/docker_data.vhdx", "CustomWslDistroDir"),
        ("moved/DockerDesktop.vhdx", "DataFolder"),
    ],
)
def test_the_disk_file_is_found_wherever_windows_keeps_it(advisor_on, home, tmp_path, path, key):
    for name, text in {path: "x" * 4711, "Docker/settings-store.json": json.dumps({key: f"{home}/moved"})}.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    with desktop(home, tmp_path):
        advisor_on("win32", "check", "--window", "50ms", "--save-capture", "capture.json.gz")
    capture = from_json(gzip.decompress((home / "capture.json.gz").read_bytes()), "capture")
    assert capture.json("laptop:machine")["disk_file_size"] == 4711


@pytest.mark.parametrize(
    ("platform", "url", "command"),
    [
        ("win32", "npipe:////./pipe/dockerDesktopLinuxEngine", "docker desktop start"),
        ("darwin", "unix://HOME/.docker/run/docker.sock", "docker desktop start"),
        ("darwin", "unix://HOME/.colima/default/docker.sock", "colima start"),
        ("darwin", "unix://HOME/.orbstack/run/docker.sock", "docker context ls"),
    ],
)
def test_a_stopped_engine_is_started_in_its_own_way(advisor_on, home, platform, url, command):
    use_context(home, url.replace("HOME", str(home)))
    status, report = check(advisor_on, platform)
    first = report["findings"][0]
    assert (status, first["id"], [step["command"] for step in first["steps"]]) == (2, "daemon.down", [command])


def test_a_laptop_with_no_docker_exits_with_0(advisor_on):
    status, report = check(advisor_on, "win32")
    assert (status, report["verdict"], report["findings"]) == (0, "inconclusive", [])
