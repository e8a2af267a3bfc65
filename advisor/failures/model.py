"""A failure: one error line or stack trace, and its repeats."""

from __future__ import annotations

from typing import Any, NamedTuple

PROGRAM = "program"
UNSTATED = "unstated"
ABOUT_A_PLACE = ("EACCES", "EPERM", "EROFS", "ENOSPC", "EDQUOT", "EISDIR")
ERROR_LEVELS = ("error", "fatal")
_NOT_STORED = ("repeats", "line", "row", "first_row")


class Failure(NamedTuple):
    """An empty text means that the line does not say."""

    emitter: str = PROGRAM
    program: str = ""  # where the line begins with its name
    level: str = UNSTATED
    condition: str = ""  # a name in knowledge/failures/conditions.yaml
    operation: str = ""
    exception: str = ""  # its type
    paths: tuple[str, ...] = ()  # the likeliest first
    nearby_paths: tuple[str, ...] = ()  # in the lines around it; only a look-up can tell whether one is meant
    host: str = ""
    port: int = 0
    address_is_nearby: bool = False
    command: str = ""
    variables: tuple[str, ...] = ()
    reads_variable: bool = False  # a line of code in its trace reads one of them
    about_request: bool = False  # it is about one request from a client
    is_structured: bool = False  # JSON or logfmt
    repeats: int = 1
    line: str = ""  # scrubbed; empty where only the record was stored
    row: int = 0  # of its newest line, counting from 0
    first_row: int = 0

    @property
    def is_error(self) -> bool:
        return self.level in ERROR_LEVELS

    def to_json(self) -> dict[str, Any]:
        """All that may be stored, which is no free text."""
        fields = self._asdict().items()
        return {key: value for key, value in fields if key not in _NOT_STORED and value != self._field_defaults[key]}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Failure:
        """A field of the wrong type is left at its default."""
        fields: dict[str, Any] = {}
        for key, default in cls._field_defaults.items():
            value = stored.get(key)
            value = tuple(map(str, value)) if isinstance(value, list) else value
            if key not in _NOT_STORED and type(value) is type(default):
                fields[key] = value
        return cls(**fields)
