"""The names that rules may use, read from the YAML files beside this one."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from advisor import catalogue, shipped, yamlfile
from advisor.facts.units import UNITS
from advisor.formats.inspect_fields import FIELDS, Field


class Term(NamedTuple):
    name: str
    unit: str
    label: str  # a few words that stand before the value in evidence
    meaning: str
    command: str  # read-only; shows the fact on a host


class Relation(NamedTuple):
    kind: str
    many: bool


class Kind(NamedTuple):
    """A kind of subject, with the facts that it can have."""

    name: str
    plural: str
    meaning: str
    single: bool  # there is one, and every subject reaches it by this name
    essential: bool  # no host is called healthy while these went unseen
    identity: list[str]  # facts that help a reader to place the subject
    relations: dict[str, Relation]
    terms: dict[str, Term]


@shipped.prebuilt
def kinds() -> dict[str, Kind]:
    folder = Path(__file__).parent
    found = {str(name): _kind(str(name), entry) for name, entry in yamlfile.load(folder / "kinds.yaml").items()}
    for kind in found.values():
        kind.terms["name"] = Term("name", "text", kind.name, f"The {kind.name}'s name", "")
    for declared in catalogue.INPUTS:
        for name, (unit, label) in declared.facts.items():
            found["host"].terms[name] = Term(name, unit, label, f"From {declared.key}", declared.command)
    for inspected in FIELDS:
        if fact := inspected.fact:
            meaning = fact.meaning or fact.label[0].upper() + fact.label[1:]
            found["container"].terms[fact.name] = Term(fact.name, fact.unit, fact.label, meaning, _shown_by(inspected))
    for path in shipped.matching(folder, "*.yaml"):
        if path.name != "kinds.yaml":
            for group in yamlfile.load(path):
                _add_group(group, found)
    return found


def _shown_by(inspected: Field) -> str:
    """One command serves the neighbouring fields too, except under Config, where that would print the environment."""
    keys = inspected.path.split("/")
    shown = ".".join(keys[:2] if keys[0] == "Config" else keys[:1])
    return f"docker inspect -f '{{{{json .{shown}}}}}' CONTAINER"


def _kind(name: str, entry: yamlfile.Mapping) -> Kind:
    plain = {str(key): value for key, value in entry.items()}
    relations = {
        str(relation): Relation(str(target[0]), True) if isinstance(target, list) else Relation(str(target), False)
        for relation, target in plain.get("relations", {}).items()
    }
    return Kind(
        name,
        plural=str(plain.get("plural", name)),
        meaning=str(plain["meaning"]),
        single=plain.get("single") == "true",
        essential=plain.get("essential") == "true",
        identity=[str(fact) for fact in plain.get("identity", [])],
        relations=relations,
        terms={},
    )


def _add_group(group: dict[str, yamlfile.Sequence], found: dict[str, Kind]) -> None:
    facts: dict[str, list[str]] = group["facts"]  # type: ignore[assignment]
    for kind in group["of"]:
        for name, (unit, label, *meaning) in facts.items():
            if unit not in UNITS or name in found[kind].terms or len(meaning) > 1:
                raise yamlfile.error_at(name, f"{name} is declared twice, or not as [unit, label, meaning]")
            explained = str(meaning[0]) if meaning else label[0].upper() + label[1:]
            found[kind].terms[str(name)] = Term(str(name), str(unit), str(label), explained, str(group["command"]))
