"""Regular expressions that are compiled when first used: a check needs few of the hundreds that its modules declare."""

from __future__ import annotations

import re
from typing import Any, AnyStr, cast


class _Lazy:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Call its methods; the functions of `re` do not accept it."""
    return cast("re.Pattern[AnyStr]", _Lazy(pattern, flags))
