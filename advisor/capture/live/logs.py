"""The ends of the kernel's and the daemon's logs, without credentials."""

from __future__ import annotations

import os
import re
import stat
from collections import deque

from advisor import catalogue
from advisor.capture.live.deadline import reason
from advisor.capture.live.hostfiles import HostFiles
from advisor.privacy.blocks import without_blocks

JOURNAL_SECONDS = 6.0
TAIL_BYTES = 512 * 1024
RECORD_BYTES = 8192
USER_FACILITY = 8  # priorities from here up were written by programs, not by the kernel


def read_kernel_log(files: HostFiles) -> None:
    try:
        files.record("log:kernel", without_blocks(_ring_buffer(files.root + "/dev/kmsg")))
    except OSError as error:
        if not _tail(files, "log:kernel", catalogue.KERNEL_LOG_FILES, catalogue.KERNEL_LOG_LINES):
            absent = isinstance(error, FileNotFoundError)
            files.capture.missing["log:kernel"] = "there is no /dev/kmsg" if absent else reason(error)


def read_daemon_log(files: HostFiles) -> None:
    why = _journal(files) if files.exists("/run/systemd/journal") else "no journal and no log file"
    if why and not _tail(files, "log:daemon", catalogue.DAEMON_LOG_FILES, catalogue.DAEMON_LOG_LINES):
        files.capture.missing["log:daemon"] = why


def _ring_buffer(path: str) -> str:
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    records: deque[bytes] = deque(maxlen=catalogue.KERNEL_LOG_LINES)
    try:
        if not stat.S_ISCHR(os.fstat(descriptor).st_mode):
            raise FileNotFoundError(path)
        for _ in range(100 * catalogue.KERNEL_LOG_LINES):  # a flooding kernel never lets the reader catch up
            try:
                records.append(os.read(descriptor, RECORD_BYTES))
            except BrokenPipeError:  # overwritten while we read; the next read goes on from the oldest
                continue
            except BlockingIOError:
                break
    finally:
        os.close(descriptor)
    lines = []
    for record in records:
        match = re.match(rb"(\d+),\d+,(\d+),[^;]*;(.*)", record)
        if match and int(match[1]) < USER_FACILITY:
            lines.append(f"[{int(match[2]) / 1e6:.6f}] {match[3].decode(errors='backslashreplace')}\n")
    return "".join(lines)


def _journal(files: HostFiles) -> str | None:
    """Why the journal could not be read, or None once it is recorded."""
    import subprocess

    command = ["journalctl", "--no-pager", "--output=short-iso", f"--lines={catalogue.DAEMON_LOG_LINES}"]
    command += [f"--root={files.root}"] if files.root else []
    try:
        done = subprocess.run(
            [*command, *catalogue.JOURNAL_MATCHES],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=JOURNAL_SECONDS,
            env={"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C", "TZ": "UTC"},
        )
    except subprocess.TimeoutExpired:
        return f"journalctl gave no answer within {JOURNAL_SECONDS:g} s"
    except OSError as error:
        return f"journalctl: {reason(error)}"
    complaint = done.stderr.decode(errors="replace")
    if "not seeing messages" in complaint or "permissions" in complaint:
        return "needs root"
    if done.returncode and complaint:
        return f"journalctl: {complaint.splitlines()[0]}"
    lines = done.stdout.decode(errors="backslashreplace").splitlines(keepends=True)
    files.record("log:daemon", without_blocks("".join(line for line in lines if not line.startswith("-- "))))
    return None


def _tail(files: HostFiles, key: str, paths: tuple[str, ...], count: int) -> bool:
    for path in paths:
        if (lines := last_lines(files.root + path)) is not None:
            files.record(key, without_blocks("".join(lines[-count:])))
            return True
    return False


def last_lines(path: str) -> list[str] | None:
    """None if the file cannot be read."""
    try:
        with open(path, "rb") as stream:
            skipped = stream.seek(max(0, os.fstat(stream.fileno()).st_size - TAIL_BYTES))
            lines = stream.read(TAIL_BYTES).decode(errors="backslashreplace").splitlines(keepends=True)
    except OSError:
        return None
    return lines[1 if skipped else 0 :]
