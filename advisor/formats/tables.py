"""Finds rows by their shape. Any white space parts two cells, so lost, wrapped and flattened lines read alike."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from advisor.formats.document import Document, Record
from advisor.formats.regex import regex

# top prints these kernel threads without brackets, and the slash in their names is no path.
_SLASHED_THREADS = ("kworker/", "ksoftirqd/", "jbd2/", "xfsaild/", "irq/")
WORD = r"\S+"
COUNT = r"\d{1,20}"
NUMBER = r"\d{1,20}(?:\.\d{1,12})?"
SIZE = rf"{NUMBER}(?:e\+\d\d)?\s?(?:[kKMGTPE]i?)?B"  # as Docker prints it
SHORT_SIZE = rf"{NUMBER}(?:[kKMGTPEmgt]i?B?|B|[КМГТ]и?)?"  # as coreutils and procps print it
_START, _END = r"(?<!\S)", r"(?!\S)"
_INSIDE = regex(
    r"(?:docker|podman|nerdctl)(?:[ -]compose| container)? (?:exec|top) (?:-[ue] \S+ |-\S+ ){0,8}([\w][\w.-]*)"
    r"|^\[?[\w-]+@([0-9a-f]{12})[: ]|^(/\S* [#$]) |((?:docker|podman|kubectl) (?:run|exec)) "
)
_MOST_SKIPPED = 200  # characters between two rows, such as "..." or a row that is cut off


def inside_container(document: Document, offset: int) -> str | None:
    """The container in which the command before this place ran; empty if it has no name here."""
    command = document.command_at(offset)
    found = (
        _INSIDE.search(document.text[max(0, command.start) : min(command.end, command.start + 300)])
        if command.text
        else None
    )
    return (found[1] or found[2] or "") if found else None


def _record(document: Document, row: re.Match[str], program: str) -> Record:
    record: Record = {name: " ".join(cell.split()) for name, cell in row.groupdict().items() if cell is not None}
    record["line"] = document.line_at(row.start())
    if (at := document.time_at(row.start())) is not None:
        record.update(at=at, pause=(document.time_at(row.start(), 1) or at) - at)
    typed = program and re.search(rf"\b(?:{program})\b([^|;&]*)", document.command_at(row.start()).text)
    if typed:
        record["options"] = " ".join(
            word for word in typed[1].split() if re.fullmatch(r"-[\w=-]{1,20}|[\d.]+|[mMkK]|/\S*", word)
        )
        record["inside"] = inside_container(document, row.start())
        if record["inside"] and "|" not in document.command_at(row.start()).text:
            record["unfiltered"] = True
        document.score += 1
    return record


class Shape(NamedTuple):
    """Output whose rows can be told from any other text, with or without their header."""

    name: str
    label: str
    cues: tuple[str, ...]  # in lower case; text that holds none of them is not searched
    row: str
    program: str = ""  # the options of this command are kept with its rows
    header: str = ""  # the nearest one above is kept with each row, as `header`
    needs_context: bool = False  # a row counts only after its command or header
    begins_line: bool = False  # without its command, a row counts only at the start of a line or after another
    stamped: bool = False  # the time at the start of a row's line is kept, as `time`
    only_after: str = ""  # a row counts only after a command that matches; its groups are kept

    def __call__(self, document: Document) -> None:
        if self.only_after and not any(re.search(self.only_after, one.text) for one in document.commands):
            return
        rows = re.compile(f"{_START}(?:{self.row}){_END}", re.MULTILINE)
        records: list[Record] = []
        header, position = None, 0
        for row in rows.finditer(document.text):
            start, end = row.span()
            if not document.is_free(start, end):
                continue
            command = document.command_at(start)
            header = header if header and header.start() >= command.start else None
            if self.header:
                above = re.compile(self.header).finditer(
                    document.text, max(position, command.start, start - 2000), start
                )
                header = [header, *above][-1]
            record = _record(document, row, self.program)
            if self.begins_line and not ("options" in record or document.starts_line(start) or start == position + 1):
                continue
            position = end
            asked = re.search(self.only_after, command.text)
            if not asked or (self.needs_context and header is None and "options" not in record):
                continue
            record.update(
                {
                    name: part.split()[-1] if name == "container" else name
                    for name, part in asked.groupdict().items()
                    if part
                }
            )
            if self.stamped:
                record["time"] = document.stamp_at(start)
            if header:
                record.update(header=" ".join(header[0].split()), block=header.start())
            document.claim(self.label, start, end, 2 if header else 1)
            records.append(record)
        document.add_records(self.name, records)


class Table(NamedTuple):
    """Output whose header says which columns it has."""

    name: str
    label: str
    cues: tuple[str, ...]
    columns: Mapping[str, tuple[str, str]]  # name: patterns of its title and of its cells
    needs: str  # a pattern that a header's column names, joined by spaces, must hold
    program: str = ""
    other: tuple[str, str] = ("(?!)", WORD)  # columns that are known by their own title
    bare: Sequence[tuple[str, str]] = ()  # without a header: a pattern a row begins with, and its titles
    bare_cue: str = "(?!)"  # a pattern that every such row holds; it spares compiling theirs
    tail: str = ""  # a last column of this name runs to the end of the line

    def __call__(self, document: Document) -> None:
        headers = list(self._headers(document))
        records: list[Record] = []
        for index, (header, names) in enumerate(headers):
            end = headers[index + 1][0].start() if index + 1 < len(headers) else len(document.text)
            end = min(end, document.next_command(header.end()))
            found = self._rows(document, names, "", header.end(), end)
            if found:
                document.claim(self.label, *header.span())
            elif document.text[header.end() : min(end, document.end_of_line(header.end() + 1))].strip():
                document.doubt(header.start(), f"the rows under this {self.label} header are cut off or do not fit it")
            records += [{**record, "block": header.start()} for record in found]
        for begins, titles in self.bare if document.has_free(self.bare_cue) else ():
            if document.has_free(f"{_START}(?:{begins})"):
                records += self._rows(document, self._names(titles), begins, 0, len(document.text))
        document.add_records(self.name, sorted(records, key=lambda record: record.pop("offset")))

    def _headers(self, document: Document) -> Iterator[tuple[re.Match[str], list[str]]]:
        for header in re.finditer(rf"{_START}(?=\S)(?:\s?{self._title()}){{2,41}}", document.text):
            names = self._names(header[0])
            if re.search(self.needs, " ".join(names)) and document.is_free(*header.span()):
                yield header, names

    def _title(self) -> str:
        titles = "|".join([*(title for title, _ in self.columns.values()), self.other[0]])
        return f"{_START}(?:{titles}){_END}".replace(" ", r"\s")

    def _names(self, header: str) -> list[str]:
        titles = (" ".join(found[0].split()) for found in re.finditer(self._title(), header))
        return [
            next((name for name, (title, _) in self.columns.items() if re.fullmatch(title, text)), text)
            for text in titles
        ]

    def _rows(self, document: Document, names: list[str], begins: str, start: int, end: int) -> list[Record]:
        """Under a header, the rows that follow one another; with none, each that `begins` fits."""
        cells = [self.columns.get(name, self.other)[1] for name in names]
        pattern = r"\s+".join(f"(?P<c{index}>{cell})" for index, cell in enumerate(cells))
        after = r"(?! [\d.]+(?:\s|$))" if begins and names[-1] != self.tail else ""
        rows = re.compile(f"{_START}(?={begins}){pattern}{_END}{after}", re.MULTILINE)
        records = []
        row = rows.search(document.text, start, end)
        if row and not begins and names[-1] != self.tail and _is_wider(document, row, len(names)):
            return []
        while row and (begins or (row.start() - start < _MOST_SKIPPED and document.is_free(start, row.end()))):
            following = rows.search(document.text, row.end(), end)
            start = row.end()
            if names[-1] == self.tail:
                start = max(start, min(document.end_of_line(start), following.start() if following else end))
            if document.is_free(*row.span()):
                record = _record(document, row, self.program)
                record.update({name: record.pop(f"c{index}") for index, name in enumerate(names)})
                if names[-1] == self.tail:
                    record[self.tail] = program_of(document.text[row.start(f"c{len(names) - 1}") : start])
                document.claim(self.label, row.start(), start, len(names) * (1 if begins else 2))
                records.append({**record, "offset": row.start()})
            row = following
        return records


def _is_wider(document: Document, row: re.Match[str], columns: int) -> bool:
    """Figures left over in its line, too few for another row, mean that a title was lost and cells would shift."""
    rest = document.text[row.end() : min(document.end_of_line(row.end()), row.end() + 1000)].split()
    return "\n" not in row[0] and 0 < len(rest) < columns and all(re.fullmatch(NUMBER, word) for word in rest)


def program_of(command: str) -> str:
    """A program's name alone, because arguments can hold secrets."""
    words = command[:500].lstrip("|\\_`-+├└│─ ").split() or [""]
    is_kernel_thread = words[0].startswith(("[", *_SLASHED_THREADS))
    name = words[0].strip("[]:") if is_kernel_thread else words[0].rpartition("/")[2].strip(":()")
    return f"{name} <defunct>" if "<defunct>" in command else name
