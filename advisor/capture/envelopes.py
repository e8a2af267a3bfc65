"""Tells mail and zips by their first bytes, opens zips, and names the kinds of file that cannot be read."""

from __future__ import annotations

import posixpath
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, TYPE_CHECKING

from advisor.capture.entries import MAX_UNPACKED_BYTES, Entry, too_large, within_limits
from advisor.errors import AdvisorError
from advisor.formats.regex import regex

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
WORD_TEXT = "word/document.xml"
_AS_TEXT = "save it as plain text"
_UNREADABLE = {
    rb"(?:\xef\xbb\xbf)?\{\\rtf": f"is rich text (RTF): {_AS_TEXT}",
    rb"%PDF-": "is a PDF: copy its text into a plain text file",
    rb"\xd0\xcf\x11\xe0": f"is an Outlook message or an old Office document: {_AS_TEXT}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP": "is a picture: pass the text that it shows",
    rb"\x28\xb5\x2f\xfd": "is compressed with zstd: pass it through `zstd -dc`",
    rb"7z\xbc\xaf|Rar!\x1a": "is a 7z or RAR archive: unpack it and give the folder",
    rb"LPKSHHRH": "is a binary journal: pass the output of `journalctl --file`",
}
_HEADERS = regex(rb"(?:\xef\xbb\xbf)?(?:From .*\n)?((?:[\w-]+:.*\n(?:[ \t].*\n)*)+)")
_SENT = regex(rb"(?im)^(?:from|received|return-path|delivered-to|subject):")
_MIME = regex(rb"(?im)^(?:mime-version|content-type|content-transfer-encoding|message-id|received):")


def why_unreadable(head: bytes) -> str | None:
    return next((why for magic, why in _UNREADABLE.items() if re.match(magic, head, re.DOTALL)), None)


def is_mail(head: bytes) -> bool:
    headers = _HEADERS.match(head)
    return bool(headers and _SENT.search(headers[1]) and _MIME.search(headers[1]))


@contextmanager
def zip_errors(name: str) -> Iterator[None]:
    from zipfile import BadZipFile

    try:
        yield
    except (BadZipFile, NotImplementedError, UnicodeDecodeError) as error:
        raise AdvisorError(f"{name} is a zip that cannot be read ({error}): unpack it, or get a new copy") from error


def open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise NotImplementedError("it has a password")
    return archive.open(member)


def member_path(member: ZipInfo) -> str:
    """Some programs write `./a/b`, and those of Windows `a\\b`."""
    return posixpath.normpath(member.filename.replace("\\", "/")).lstrip("/")


def zip_entries(archive: ZipFile, name: str) -> Iterator[Entry]:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise too_large(name)
    for member in within_limits(archive.infolist(), name):
        if stat.S_ISLNK(member.external_attr >> 16):
            yield Entry(member_path(member), link=_part(archive, member, 0, 4096).decode(errors="replace"))
        elif not member.is_dir() and not member.filename.startswith("__MACOSX/"):
            yield Entry(member_path(member), member.file_size, partial(_part, archive, member))


def _part(archive: ZipFile, member: ZipInfo, offset: int, count: int) -> bytes:
    with open_member(archive, member) as stream:
        stream.seek(offset)
        return stream.read(count)
