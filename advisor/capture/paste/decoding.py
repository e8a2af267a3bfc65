"""Turns a stream of bytes in any usual encoding into pieces of text."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from typing import IO

from charset_normalizer import from_bytes

from advisor.errors import AdvisorError

MAX_TEXT = 256 * 2**20
MAX_DOCUMENT = 32 * 2**20  # an e-mail or an HTML page, which is parsed whole
PIECE = 2**20
# Among all the encodings that there are, a table in sound UTF-8 can pass for Korean.
_ENCODINGS = "ascii utf_8 utf_16 utf_32 utf_16_le utf_16_be cp1252 latin_1 cp1251 gb18030 cp932"
_MOST_MESS = 0.5  # tables and logs score higher than the prose that the library expects


class TooMuchText(AdvisorError):
    """Ends the run, where any other fault of one file among several only leaves that file out."""


class Allowance:
    """How much more text one run may read."""

    def __init__(self) -> None:
        self.left = MAX_TEXT

    def check(self, size: int, name: str) -> None:
        if size > self.left:
            raise TooMuchText(
                f"{name} takes the input over the limit of {MAX_TEXT // 2**20} MiB of text: "
                "pass the part that matters, for example with `tail -c 100M`"
            )

    def spend(self, size: int, name: str) -> None:
        self.check(size, name)
        self.left -= size


def check_document(size: int, name: str) -> None:
    if size > MAX_DOCUMENT:
        raise AdvisorError(
            f"{name} is an e-mail or a page of over {MAX_DOCUMENT >> 20} MiB, which is the limit: "
            "save its text and its attachments as files of their own"
        )


def encoding_of(head: bytes) -> str | None:
    """The encoding that these first bytes suggest, or None if they are not text."""
    sample = head.replace(b"\x1b", b" ")  # the library takes colour codes for binary data
    best = from_bytes(sample, cp_isolation=_ENCODINGS.split(), threshold=_MOST_MESS, preemptive_behaviour=False).best()
    return best.encoding.replace("ascii", "utf_8") if best else None  # what follows an ASCII start may not be ASCII


def pieces(stream: IO[bytes], name: str, allowance: Allowance) -> Iterator[str]:
    """Text with `\\n` line ends. A piece ends with a whole line, unless that line is longer than a piece."""
    data = stream.read(PIECE)
    while PIECE <= len(data) < 2 * PIECE and (data[-1] > 0x7F or len(data) % 4) and (more := stream.read(1)):
        data += more  # so that no character is cut
    encoding = encoding_of(data)
    if encoding is None:
        raise AdvisorError(f"{name} is not text, a sosreport, a bundle or a capture")
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    rest = ""
    while data:
        allowance.spend(len(data), name)
        # A terminal recording saved on Windows ends its lines with two carriage returns.
        text = rest + line_ends.decode(decoder.decode(data).replace("\r\r\n", "\n"))
        data = stream.read(PIECE)
        if not data:
            yield text + line_ends.decode(decoder.decode(b"", True), True)
            return
        cut = text.rfind("\n") + 1 or text.rfind(" ") + 1
        cut = cut if len(text) - cut < PIECE else len(text)
        rest = text[cut:]
        yield text[:cut]
