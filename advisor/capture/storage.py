"""A Capture as gzip-compressed JSON."""

from __future__ import annotations

import json
from typing import Any

from advisor.capture.model import FORMAT_VERSION, Capture, Reading, compact_json
from advisor.errors import AdvisorError

MARKER = "advisor_capture"


def to_json(capture: Capture) -> bytes:
    from advisor.privacy.logs import storable

    readings = {
        key: [_trimmed(reading, storable(reading.text, key)) for reading in samples]
        for key, samples in capture.readings.items()
    }
    document = {
        MARKER: FORMAT_VERSION,
        "source": capture.source,
        "taken_at": capture.taken_at,
        "window_seconds": capture.window_seconds,
        "notes": capture.notes,
        "missing": capture.missing,
        "readings": readings,
    }
    return compact_json(document).encode("ascii")


def to_gzip(capture: Capture) -> bytes:
    import gzip

    return gzip.compress(to_json(capture), compresslevel=6, mtime=0)


def looks_like_capture(head: bytes) -> bool:
    """Whether these first (uncompressed) bytes begin a stored capture."""
    return head.lstrip().startswith(b"{") and f'"{MARKER}"'.encode() in head[:64]


def from_json(data: bytes, name: str) -> Capture:
    try:
        document = json.loads(data)
        version = document[MARKER]
        if version > FORMAT_VERSION:
            raise AdvisorError(
                f"{name} is a capture of format {version}, and this advisor reads up to {FORMAT_VERSION}: "
                "upgrade advisor to open it"
            )
        capture = Capture(
            source=str(document["source"]),
            taken_at=_optional(float, document["taken_at"]),
            window_seconds=float(document["window_seconds"]),
            readings={key: [_reading(*one) for one in samples] for key, samples in document["readings"].items()},
            missing={key: str(why) for key, why in document["missing"].items()},
            notes=[str(note) for note in document["notes"]],
        )
        if version < FORMAT_VERSION:
            from advisor.capture.migrations import migrate

            migrate(capture, version)
        return capture
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise AdvisorError(f"{name} is a damaged or cut-off capture ({error}): get a new copy") from error


def _trimmed(reading: Reading, text: str) -> list[Any]:
    return [text, *(reading[1:] if reading.origin or reading.line else reading[1:2])]


def _reading(text: Any, at: Any = None, origin: Any = None, line: Any = None) -> Reading:
    if not isinstance(text, str):
        raise TypeError("a reading is not text")
    return Reading(text, _optional(float, at), _optional(str, origin), _optional(int, line))


def _optional(convert: type, value: Any) -> Any:
    return None if value is None else convert(value)
