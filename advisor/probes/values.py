"""Arithmetic on figures that may be unknown, and safe ways into the daemon's JSON."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from advisor.capture.model import Capture
from advisor.formats.figures import number as number
from advisor.formats.figures import size as size
from advisor.formats.figures import timestamp as timestamp


def age(moment: float | None, capture: Capture) -> float | None:
    return None if moment is None or capture.taken_at is None else max(0.0, capture.taken_at - moment)


def uptime(capture: Capture) -> float | None:
    return number((capture.text("/proc/uptime") or "").partition(" ")[0])


def page_size(capture: Capture) -> float:
    return number(capture.text("conf:PAGESIZE")) or 4096


def clock_ticks(capture: Capture) -> float:
    return number(capture.text("conf:CLK_TCK")) or 100


def total(values: Iterable[float | None]) -> float | None:
    """Unknown if any part is, or if there is none."""
    parts = list(values)
    return None if not parts or None in parts else sum(filter(None, parts), 0.0)


def minus(left: float | None, right: float | None) -> float | None:
    return None if left is None or right is None else max(0.0, left - right)


def times(value: float | None, factor: float) -> float | None:
    return None if value is None else value * factor


def share(part: float | None, whole: float | None) -> float | None:
    return None if part is None or not whole else part / whole


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return share(sum(known), len(known))


def median(values: Iterable[float]) -> float | None:
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2 if ordered else None


def first_known(*values: float | None) -> float | None:
    return next((value for value in values if value is not None), None)


def dig(document: Any, *keys: str) -> Any:
    """A nested JSON value. Daemons leave fields out, or make them null."""
    for key in keys:
        document = document.get(key) if isinstance(document, dict) else None
    return document


def words(document: Any, *keys: str) -> str | None:
    value = dig(document, *keys)
    return value.strip() or None if isinstance(value, str) else None


def figure(document: Any, *keys: str) -> float | None:
    return number(dig(document, *keys))


def flag(document: Any, *keys: str) -> bool | None:
    value = dig(document, *keys)
    return value if isinstance(value, bool) else None


def records(document: Any, *keys: str) -> list[dict[str, Any]]:
    value = dig(document, *keys)
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def strings(document: Any, *keys: str) -> list[str]:
    value = dig(document, *keys)
    return [one for one in value if isinstance(one, str)] if isinstance(value, list) else []
