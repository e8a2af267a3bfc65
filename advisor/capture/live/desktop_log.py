"""The daemon's log, which Docker Desktop writes to a file on the laptop. Only it tells why a pull failed."""

from __future__ import annotations

import json
import os
import re
import sys
from pathlib import Path

from advisor import catalogue
from advisor.capture.live.engine import Engine
from advisor.capture.live.logs import last_lines
from advisor.privacy.blocks import without_blocks

COMPONENTS = ("dockerd", "containerd")


def read_desktop_log(engine: Engine) -> None:
    if sys.platform == "linux" or "Docker Desktop" not in str(engine.info.get("OperatingSystem")):
        return
    if sys.platform == "darwin":
        folder = Path.home() / "Library/Containers/com.docker.docker/Data/log/vm"
    else:
        folder = Path(os.environ.get("LOCALAPPDATA", ""), "Docker/log/vm")
    # Newer versions write every service's lines to init.log, and leave the other file as it was.
    lines = [_as_text(line) for line in last_lines(str(folder / "init.log")) or ()]
    kept = list(filter(None, lines)) or last_lines(str(folder / "dockerd.log"))
    if kept:
        engine.files.record("log:daemon", without_blocks("".join(kept[-catalogue.DAEMON_LOG_LINES :])))


def _as_text(line: str) -> str:
    """A record of the daemon as it prints it on Linux. Empty for any other line."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return ""
    if not isinstance(record, dict) or record.pop("component", None) not in COMPONENTS:
        return ""
    keys = dict.fromkeys(("time", "level", "msg", *record))
    return " ".join(f"{key}={_quoted(str(record[key]))}" for key in keys if key in record) + "\n"


def _quoted(value: str) -> str:
    return value if re.fullmatch(r"[\w./@^+-]+", value) else json.dumps(value, ensure_ascii=False)
