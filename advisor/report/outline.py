"""What a report says, in the words that the terminal, Markdown and HTML share."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from advisor.engine.evaluation.diagnosis import Diagnosis, Evidence, Finding, RuledOut, Step, Suspect
from advisor.facts.model import Facts, Subject, Unnamed
from advisor.facts.units import show
from advisor.facts.vocabulary import kinds
from advisor.report import doing, leads, measured
from advisor.report.sections import moment

NAMES_SHOWN = 6
RULED_OUT_SHOWN, RULED_OUT_BESIDE_A_PROBLEM = 5, 3
REASONS_SHOWN = 4  # for each cause that is ruled out
SUSPECTS_IN_FULL = 3
LONGEST_EVIDENCE = 400
DOT = " · "
_SOURCES = {"paste": "pasted text", "sosreport": "a sosreport", "prometheus": "Prometheus", "graphite": "Graphite"}
_SOURCES["compose"] = "Compose files"
# For a paste that points nowhere: the output that most causes need, each with a fact that shows it is already there.
FIRST_LOOK = {
    "docker info": ("daemon", "storage.driver"),
    "docker ps -a": ("container", "state"),
    "docker stats --no-stream": ("container", "cpu.usage"),
    "vmstat 1 5": ("host", "cpu.busy"),
    "free -m": ("host", "memory.total"),
    "iostat -x 1 3": ("disk", "iops"),
    "df -h": ("filesystem", "size"),
    "df -i": ("filesystem", "inodes.total"),
}
NO_DOCKER = "Docker is not installed on this machine."
TRY_THE_DEMO = "To see a report on a recorded fault, run `advisor demo` or `advisor demo lock`."
API_ALONE = "no problem found, but the Engine API shows only part of a host"
GIVE_THE_ERROR = " If a pull, build or run failed, give its error to `advisor check --from -`."
# Around a block of commands, so that each stands above its own output, which says whose a log is.
ECHOING = ("(PS4='$ '; set -x", ") 2>&1")
COLLECTOR = "`advisor collector` prints a script that gets everything at once."
KERNEL_LOG = "sudo dmesg -T | tail -n 100"


class Group(NamedTuple):
    """One cause: its first finding in full, and the other subjects that have it."""

    first: Finding
    others: list[Finding]

    def also(self) -> str:
        return listed([name_of(one.subject) + _unlike(one, self.first) for one in self.others])

    def title(self) -> str:
        return self.first.title + (f" (also {self.also()})" if self.others else "")


def grouped(findings: Iterable[Finding], apart: bool = False) -> list[Group]:
    groups: dict[object, Group] = {}
    for finding in findings:
        key = finding if apart else (finding.id, finding.account, finding.past)
        if key in groups:
            groups[key].others.append(finding)
        else:
            groups[key] = Group(finding, [])
    return list(groups.values())


def effects_of(group: Group, apart: bool = False) -> list[Group]:
    return grouped((effect for one in (group.first, *group.others) for effect in one.effects), apart)


def problems_and_advice(diagnosis: Diagnosis, apart: bool = False) -> tuple[list[Group], list[Group]]:
    """A fault that is over goes with the advice, unless it was asked about and so outranks a live one."""
    last = max((index for index, one in enumerate(diagnosis.findings, 1) if one.severity != "advice"), default=0)
    problems = [one for one in diagnosis.findings[:last] if one.severity != "advice" or one.past]
    return grouped(problems, apart), grouped([one for one in diagnosis.findings if one not in problems], apart)


def standing(finding: Finding) -> str:
    return "history" if finding.past else finding.severity


def details(finding: Finding) -> list[str]:
    when = f"over; last seen {show(finding.age, 'seconds')} ago" if finding.age else "over"
    return [*([when] if finding.past else []), finding.confidence]


def header(facts: Facts) -> list[str]:
    host, daemon = facts.host, facts.daemon
    containers = sum(not isinstance(one.name, Unnamed) for one in facts.all("container"))
    engine = (daemon.text("engine") or "docker").capitalize()
    parts = [
        None if isinstance(host.name, Unnamed) else host.name,
        _prefixed(engine, daemon.text("version")),
        daemon.text("storage.driver"),
        _prefixed("cgroup", host.text("cgroup_version")),
        _prefixed("kernel", host.text("kernel")),
        counted(containers, "container") if containers or "container" in facts.complete else None,
        f"{show(facts.window_seconds, 'seconds')} window" if facts.window_seconds else None,
        None if facts.source == "live" else f"from {_SOURCES.get(facts.source, facts.source)}",
        moment(facts.taken_at, "%Y-%m-%d %H:%M UTC") if facts.taken_at else None,
    ]
    return [part for part in parts if part]


def verdict(diagnosis: Diagnosis) -> str:
    if diagnosis.answer:
        return diagnosis.answer
    if not _has_no_docker(diagnosis.facts):
        return _outcome(diagnosis)
    is_quiet = not (diagnosis.exit_status or diagnosis.suspects or diagnosis.unexplained)
    if diagnosis.facts.host.text("laptop.system"):  # nothing else of it is read
        return f"{NO_DOCKER} {TRY_THE_DEMO}"
    return f"{NO_DOCKER} {'The host itself shows no problem.' if is_quiet else _outcome(diagnosis)} {TRY_THE_DEMO}"


def _has_no_docker(facts: Facts) -> bool:
    """A Kubernetes node or a Podman host has none either, but it has containers to report on."""
    is_absent = facts.daemon.values.get("installed") is False and facts.daemon.text("connection") == "absent"
    return is_absent and not facts.all("container")


def _outcome(diagnosis: Diagnosis) -> str:
    problems, advice = problems_and_advice(diagnosis)
    unseen = f"the {' and the '.join(diagnosis.unseen)} could not be seen" if diagnosis.unseen else ""
    if diagnosis.facts.source == "paste" and unseen:
        # Its writer may well have a problem that no rule knows.
        found = "only advice" if advice else "no known cause"
        unseen = "" if diagnosis.suspects else f"{found} was found in the text, which is just part of a host"
    if problems:
        counts = Counter(group.first.severity for group in problems if not group.first.past)
        parts = (counted(count, "critical problem" if name == "critical" else name) for name, count in counts.items())
        return f"Found {' and '.join(parts)}."
    if diagnosis.verdict == "healthy":
        over = sum(group.first.past for group in advice)
        kept = [f"{counted(len(advice) - over, 'piece')} of advice"] * (len(advice) > over) + [
            counted(over, "past fault")
        ] * bool(over)
        tail = f", with {' and '.join(kept)}" if kept else ""
        quiet = f", apart from {len(diagnosis.silenced)} silenced" if diagnosis.silenced else ""
        return f"Healthy: no problem found{quiet}{tail}."
    suspected = f"{counted(len(diagnosis.suspects), 'suspect')} to settle" if diagnosis.suspects else ""
    unexplained = (
        f"nothing that was seen explains --symptom {', '.join(diagnosis.unexplained)}"
        if diagnosis.unexplained and not (suspected or unseen)
        else ""
    )
    unloaded = f"{counted(len(diagnosis.unloaded_packs), 'rule pack')} did not load" if diagnosis.unloaded_packs else ""
    failed = f"{counted(len(diagnosis.failed_rules), 'rule')} failed" if diagnosis.failed_rules else ""
    doubts = ", and ".join(filter(None, (suspected, unseen, unexplained, unloaded, failed)))
    is_gone = any(suspect.subject in diagnosis.facts.departed for suspect in diagnosis.suspects)
    return f"Inconclusive: {doubts or API_ALONE}." + GIVE_THE_ERROR * (is_gone or not doubts)


def culprit(finding: Finding) -> str | None:
    """Who does it, unless the title says as much."""
    subject = finding.culprit
    if subject is None or isinstance(subject.name, Unnamed):
        return None
    if subject is finding.subject and subject.kind not in ("container", "process") and subject.name in finding.title:
        return None
    kind = kinds()[subject.kind]
    known = [(kind.terms[fact], subject.values[fact]) for fact in kind.identity if subject.values.get(fact)]
    details = [f"{term.label} {show(value, term.unit)}" for term, value in known]
    if owner := subject.related("container"):
        details.append(f"container {owner.name}")
    if not details and subject.name in finding.title:
        return None
    return f"{subject.kind} {subject.name}" + (f" ({', '.join(details)})" if details else "")


def evidence_text(evidence: Evidence) -> str:
    text = evidence.text
    return text if len(text) <= LONGEST_EVIDENCE else text[:LONGEST_EVIDENCE] + "…"


def step_text(step: Step) -> str:
    return step.text.strip().rstrip(".")


def suspects_heading(diagnosis: Diagnosis) -> str:
    return "Also suspected:" if diagnosis.exit_status else "No cause confirmed; most likely:"


def suspects(diagnosis: Diagnosis, everything: bool) -> list[Suspect]:
    """Those that are shown in full."""
    return diagnosis.suspects if everything else diagnosis.suspects[:SUSPECTS_IN_FULL]


def suspect_title(suspect: Suspect) -> str:
    subject = suspect.subject
    named = not (isinstance(subject.name, Unnamed) or kinds()[subject.kind].single)
    return suspect.summary[:1].upper() + suspect.summary[1:] + (f": {subject.name}" if named else "")


def suspect_details(suspect: Suspect) -> list[str]:
    return [suspect.id, *([f"fits --symptom {suspect.complaint}"] if suspect.complaint else [])]


def ruled_out_evidence(entry: RuledOut, everything: bool) -> str:
    """The evidence is about the entry's first subject, so that one is named."""
    shown = entry.evidence if everything else entry.evidence[:REASONS_SHOWN]
    text = "; ".join(map(evidence_text, shown))
    if not entry.subjects or not text:
        return text
    first = entry.subjects[0]
    if kinds()[first.kind].single or isinstance(first.name, Unnamed) or all(one.subject for one in shown):
        return text
    return f"{first.name}: {text}"


def ruled_out(diagnosis: Diagnosis, everything: bool) -> list[str]:
    entries = diagnosis.ruled_out
    telling = [one for one in entries if one.relevant]
    room = RULED_OUT_BESIDE_A_PROBLEM if diagnosis.exit_status else RULED_OUT_SHOWN
    shown = entries if everything else telling[:room]
    lines = []
    for entry in shown:
        evidence = ruled_out_evidence(entry, everything)
        lines.append((f"{entry.id}: " if everything else "") + entry.summary + (f" — {evidence}" if evidence else ""))
    if hidden := len(entries) - len(shown):
        lines.append(f"{f'{hidden} more' if shown else counted(hidden, 'cause')}; --all shows the evidence")
    return lines


def not_checked(diagnosis: Diagnosis, everything: bool) -> list[str]:
    """What could not be seen, then the causes that were left undecided."""
    by_reason: dict[str, list[str]] = {f"{gap.what}: {gap.why}": [] for gap in diagnosis.facts.gaps}
    gaps = len(by_reason)
    for entry in (one for one in diagnosis.not_checked if everything or not one.from_message):
        reason = "not known" if entry.lacks_facts and not everything else entry.reason
        by_reason.setdefault(reason, []).append(entry.id)
    if everything:
        return [f"{reason} ({', '.join(ids)})" if ids else reason for reason, ids in by_reason.items()]
    lines, rest = list(by_reason)[:gaps], list(by_reason.items())[gaps:]
    lines += [f"{', '.join(ids)}: {reason}" for reason, ids in rest if not reason.startswith("not known")]
    undecided = [cause for reason, ids in rest if reason.startswith("not known") for cause in ids]
    if undecided:
        causes = counted(len(undecided), "cause") if len(undecided) > NAMES_SHOWN else ", ".join(undecided)
        lines.append(f"{causes}: facts are missing (--all says which)")
    return lines


def silenced(diagnosis: Diagnosis, everything: bool) -> list[str]:
    if diagnosis.silenced and not everything:
        ids = listed(list(dict.fromkeys(one.id for one in diagnosis.silenced)))
        return [f"{counted(len(diagnosis.silenced), 'finding')} ({ids}); --all says why"]
    return [
        f"{one.id} on {one.subject.name}: {one.reason}" + (f" (until {one.until})" if one.until else "")
        for one in diagnosis.silenced
    ]


def closing_lists(diagnosis: Diagnosis, everything: bool) -> dict[str, list[str]]:
    """The lines that follow the findings, by heading."""
    others = diagnosis.suspects[len(suspects(diagnosis, everything)) :]
    lines = {
        "Less likely": [f"{suspect_title(suspect)} ({suspect.id})" for suspect in others],
        "Changed": leads.lines(diagnosis),
        "Ruled out": ruled_out(diagnosis, everything),
        "Not checked": not_checked(diagnosis, everything),
        "Silenced": silenced(diagnosis, everything),
        "Skipped": [f"{pack}: {why}" for pack, why in diagnosis.skipped_packs.items()],
        "Input": diagnosis.facts.notes,
        "Doing": doing.lines(diagnosis),
        "Measured": measured.lines(diagnosis),
    }
    return {heading: some for heading, some in lines.items() if some}


def send_back(diagnosis: Diagnosis) -> tuple[str, list[str]] | None:
    """For text that cannot decide: a request, and the read-only commands whose output would."""
    undecided = diagnosis.suspects or diagnosis.ask or diagnosis.verdict == "inconclusive"
    if diagnosis.facts.source not in ("paste", "sosreport") or not undecided or diagnosis.answer:
        return None
    asked = list(dict.fromkeys(suspect.command for suspect in diagnosis.suspects if suspect.command))
    commands = [one for one in asked if not any(one != other and f"; {one}; " in f"; {other}; " for other in asked)]
    files = [f"{line[2:]}, and " for line in diagnosis.ask if line.startswith("# ")]
    if diagnosis.ask:
        commands = [ECHOING[0], *(line for line in diagnosis.ask if not line.startswith("# ")), ECHOING[1]]
    names = (*(name.upper() for name in kinds()), "CLIENT", "SERVER")
    blanks = [name for name in names if any(re.search(rf"\b{name}\b", one) for one in commands)]
    request = f"{COLLECTOR} To settle it, send back {''.join(files)}the output of these read-only commands"
    request += f" (fill in {' and '.join(blanks)}):" if blanks else ":"
    return request, commands or _first_look(diagnosis.facts)


def name_of(subject: Subject) -> str:
    pid = subject.number("pid") if subject.kind == "process" else None
    return f"{subject.name} ({pid:.0f})" if pid else subject.name


def listed(names: Sequence[str]) -> str:
    hidden = len(names) - NAMES_SHOWN
    return ", ".join(names[:NAMES_SHOWN]) + (f" and {hidden} more" if hidden > 0 else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _first_look(facts: Facts) -> list[str]:
    absent = [
        command
        for command, (kind, fact) in FIRST_LOOK.items()
        if not any(fact in subject.values for subject in facts.all(kind))
    ]
    if facts.host.text("virtual_machine"):  # the others would describe the laptop, if it has them
        return ["; ".join([*(command for command in absent if command.startswith("docker")), "docker system df"])]
    return [*("; ".join(absent[start : start + 4]) for start in range(0, len(absent), 4)), KERNEL_LOG]


def _prefixed(label: str, value: str | None) -> str | None:
    return f"{label} {value}" if value else None


def _unlike(other: Finding, first: Finding) -> str:
    return "" if other.severity == first.severity else f" ({other.severity})"
