"""What a pack becomes once it is compiled."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from advisor.engine.language.nodes import Logic, Node, Scope
from advisor.engine.language.template import Template
from advisor.facts.model import Subject
from advisor.yamlfile import Text

SEVERITIES = ("advice", "warning", "critical")
CONFIDENCES = ("likely", "confirmed")
RISKS = ("safe", "disruptive", "destructive")
# Every library knows these; packs add their phrases, and further complaints.
COMPLAINTS = ("slow", "high-cpu", "block-reads", "slow-removal", "no-space", "killed", "hangs", "network", "wont-start")


class Condition(NamedTuple):
    text: Text
    node: Node


def all_of(conditions: list[Condition]) -> Condition:
    if len(conditions) == 1:
        return conditions[0]
    written = Text(" and ".join(f"({one.text})" for one in conditions))
    return Condition(written, Logic(False, [one.node for one in conditions]))


class Sign(NamedTuple):
    confidence: str
    condition: Condition
    severity: str
    title: Template
    last_resort: bool = False


class Link(NamedTuple):
    """A cause that a rule's finding can explain."""

    cause: Text
    when: dict[str, Condition] | None  # by the effect's kind; None means any related subject
    from_effect: bool = False  # the effect's rule wrote the condition, which reaches the other subject as `cause`
    also: Link | None = None  # the effect's own condition, where both ends wrote one


@dataclass(eq=False, repr=False)
class Complaint:
    """What a user says is wrong, as `--symptom` names it."""

    label: str = ""
    phrases: list[str] = field(default_factory=list)  # that a ticket would use for it
    suspects: list[str] = field(default_factory=list)  # if any, the only causes that it points to by itself
    usual: list[str] = field(default_factory=list)  # its commonest causes, which come first among the suspects
    words: list[str] = field(default_factory=list)  # that show its topic, in a ticket that has no phrase
    ask: list[str] = field(default_factory=list)  # the commands that settle it, or another complaint whose do


@dataclass(eq=False, repr=False)
class Rule:
    """One cause on one kind of subject."""

    id: Text
    pack: str
    kind: str
    summary: str  # a few words with no placeholder, for lists
    severity: str
    title: Template
    signs: list[Sign]
    only: Condition | None = None
    unless: Condition | None = None
    ruled_out_by: Condition | None = None
    hint: Condition | None = None
    past: Condition | None = None
    age: Node | None = None
    culprit: Node | None = None
    harm: Node | None = None
    show: list[Template] = field(default_factory=list)
    explains: list[Link] = field(default_factory=list)
    complaints: tuple[str, ...] = ()
    priority: float = 50
    fallback: bool = False
    one_off: bool = False  # one request failed, and nothing is down because of it
    vague: bool = False  # it says that something fails and not why, so other causes of its severity go first
    from_message: bool = False
    leads_to: tuple[tuple[str, dict[str, Condition] | None], ...] = ()  # each outcome, with a `when` as a Link has
    follows: tuple[str, ...] = ()

    def conditions(self) -> list[tuple[str, Condition]]:
        """Each under its key, in the order in which they decide."""
        signs = [(sign.confidence, sign.condition) for sign in self.signs]
        every = [("only", self.only), ("unless", self.unless), *signs, ("ruled_out_by", self.ruled_out_by)]
        return [(key, condition) for key, condition in (*every, ("hint", self.hint), ("past", self.past)) if condition]


class Blank(NamedTuple):
    """What a rule gives for a blank paste, and what it reads."""

    reads: tuple[str, ...]  # `kind.fact`, `kind.relation`, kinds that it lists, signatures' keys and `$thresholds`
    is_decided: bool
    is_left_out: bool  # by its `only`


class Found(Node):
    """Whether another cause is a finding (true) or ruled out (false) for the subject."""

    unit = "bool"
    is_shorthand = True

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    def evaluate(self, subject: Subject, scope: Scope) -> Any:
        return scope.holds(self.rule, [subject])[0]

    def over(self, subjects: Sequence[Subject], scope: Scope) -> list[Any]:
        return scope.holds(self.rule, subjects)

    def written_out(self) -> Sequence[Node]:
        return [sign.condition.node for sign in self.rule.signs]


class Action(NamedTuple):
    """Something that a step can do to a subject, such as stopping a container, and what that may cost."""

    kind: str
    risk: str
    whole_host: bool
    harmless: Condition | None
    loses: Template | None
    save: list[Remedy]
    within: Node | None
    trusts: frozenset[str]


class ActionUse(NamedTuple):
    """An action in one step. In `selector` and `path`, `{0}` stands for the first placeholder of its command."""

    action: Action
    selector: tuple[tuple[str, str], ...] = ()
    path: str | None = None
    target: Node | None = None
    declared: bool = False  # by `does`, and not read from the command


class Remedy(NamedTuple):
    text: Template
    command: Template | None
    risk: str
    loses: Template | None
    when: Condition | None
    uses: tuple[ActionUse, ...] = ()
    via: Node | None = None  # the subject that it is filled for, if not the finding's; `when` is still the finding's


@dataclass(eq=False, repr=False)
class Knowledge:
    """What is known of one cause, with its templates compiled for each kind of subject that it has rules for."""

    mechanism: str = ""
    thresholds: dict[str, str] = field(default_factory=dict)
    sources: list[str] = field(default_factory=list)
    remedies: dict[str, list[Remedy]] = field(default_factory=dict)
    verify: dict[str, Template] = field(default_factory=dict)
    settle: dict[str, Template] = field(default_factory=dict)
