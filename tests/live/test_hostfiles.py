"""Reading a host's files into a capture."""

from advisor.capture.live.hostfiles import HostFiles
from advisor.capture.live.sampler import Sampler
from advisor.capture.model import Reading
from advisor.catalogue import ExtraFiles
from tests.support.fakehost import FakeHost


def test_a_file_that_cannot_be_read_costs_only_itself(tmp_path):
    (tmp_path / "group/unreadable").mkdir(parents=True)
    (tmp_path / "group/last").write_text("7\n")
    files = HostFiles(str(tmp_path))
    for folder in ("/group", "/gone"):
        files.read_small(folder, ["absent", "unreadable", "last"])
    assert {key: files.capture.text(key) for key in files.capture.readings} == {"/group/last": "7\n"}
    assert list(files.capture.missing) == ["/group/unreadable"]


def test_a_reply_is_decoded_again_once_it_is_replaced(tmp_path):
    files = HostFiles(str(tmp_path))
    files.record_json("api:/info", {"Name": "with a secret"})
    capture = files.snapshot()
    capture.readings["api:/info"] = [Reading('{"Name": "without"}')]
    assert capture.json("api:/info") == {"Name": "without"}
    del capture.readings["api:/info"]
    assert capture.json("api:/info") is None


def test_only_a_bridges_ports_go_without_their_switches(tmp_path):
    host = FakeHost(tmp_path)
    host.write("/sys/class/net/docker0/brif/vethported", "")
    for interface in ("docker0", "vethported", "vethrouted"):
        host.write(f"/proc/sys/net/ipv4/conf/{interface}/forwarding", "1\n")
    files = HostFiles(str(host.root))
    Sampler(files, ExtraFiles()).settings()
    assert [key.split("/")[-2] for key in files.capture.keys("/proc/sys/net/ipv4/conf/")] == ["docker0", "vethrouted"]
