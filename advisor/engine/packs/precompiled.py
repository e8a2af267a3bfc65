"""The built-in packs, compiled when the package is built, since a check should not wait for that."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from advisor import shipped, yamlfile
from advisor.catalogue import commands
from advisor.engine.language.nodes import Named
from advisor.engine.packs import store
from advisor.engine.packs.blanks import blanks_of
from advisor.engine.packs.discovery import builtin_folders
from advisor.engine.packs.library import Library
from advisor.engine.packs.model import Knowledge, Rule
from advisor.facts.logs import Signature, SignatureIndex, index_of
from advisor.facts.vocabulary import kinds
from advisor.failures import tables

# What a check asks of every rule and signature. It reads the rest of only those that can fire.
_RULE_HEADER = (
    *("id", "pack", "kind", "summary", "severity", "complaints", "priority", "fallback", "from_message"),
    *("vague", "one_off"),
)
_RULE_CONDITIONS = ("only", "unless", "signs", "ruled_out_by", "hint")
_LIBRARY_HEADER = ("rules", "triggers", "blanks", "signatures", "declared", "complaints", "skipped")
_SIGNATURE_HEADER = ("name", "pack", "kind", "logs")


def load_library(folders: Sequence[Path]) -> Library:
    """A team's packs are compiled on top of the built-in ones. Where that cannot be, all are compiled together."""
    builtin = builtin_folders()
    if shipped.holds("library") and list(folders[: len(builtin)]) == builtin:
        library: Library = store.Reader(shipped.part_of("library"), _resolve).root
        if library.add_packs(folders[len(builtin) :]):
            return library
    return Library(folders)


def _resolve(reference: str) -> Any:
    """A fact's kind and name, or a folder of the package."""
    kind, _, name = reference.partition(":")
    return kinds()[kind].terms[name] if kind else shipped.path_of(name)


def archive(with_pack_files: bool = False) -> bytes:
    """What `shipped` reads. A pack that does not compile is left for each run to report.

    Only the single file needs `with_pack_files`, since it cannot open them.
    """
    shipped.ignore_archive()
    entries = {table.__name__: [shipped.pickled(table())] for table in (kinds, commands.cues, tables.wordings_by_word)}
    for path in (path for path in shipped.sources() if path.endswith(".yaml")):
        name = shipped.name_of(path) or ""
        if with_pack_files or name.startswith(("advisor", "knowledge/failures")):
            entries[name] = [shipped.pickled(yamlfile.parse(Path(path).read_bytes(), path), left_out=path)]
    library = Library(builtin_folders())
    if not library.skipped:
        entries["library"] = _parts(library)
    return shipped.packed(entries)


def _parts(library: Library) -> list[bytes]:
    from advisor.engine.packs.names import PackNames
    from advisor.engine.packs.pack import Pack

    index_of(library.signatures)
    library.blanks = blanks_of(library.rules)
    library.forget_sources()
    terms = {id(term): f"{kind.name}:{name}" for kind in kinds().values() for name, term in kind.terms.items()}

    def reference(value: object) -> str | None:
        return f":{shipped.name_of(value)}" if isinstance(value, Path) else terms.get(id(value))

    splits = {
        Library: store.Split(_LIBRARY_HEADER, [("_knowledge", "added_steps")]),
        Rule: store.Split(_RULE_HEADER, [_RULE_CONDITIONS]),
        Signature: store.Split(_SIGNATURE_HEADER),
        Pack: store.Split((), [("name", "version", "folder", "places")]),
        **dict.fromkeys((SignatureIndex, Named, Knowledge, PackNames), store.Split()),
    }
    return store.dump(library, splits, reference, _without_position)


def _without_position(value: Any, owner: object) -> Any:
    """Only a pack's own YAML stays YAML, for a team's pack to build on."""
    from advisor.engine.packs.pack import Pack

    if isinstance(value, yamlfile.Text):
        return (yamlfile.Text if isinstance(owner, Pack) else str), (str(value),)
    if isinstance(value, yamlfile.Mapping):
        return dict, (), None, None, iter(value.items())
    if isinstance(value, yamlfile.Sequence):
        return list, (), None, iter(value)
    return shipped.as_plain_tuple(value)
