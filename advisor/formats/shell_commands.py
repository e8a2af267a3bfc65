"""What a shell command would do to containers, volumes and files. Nothing is run."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from advisor.formats.regex import regex

# A word such as `{0}` stands for a value that is filled in later.
SLOT = regex(r"\{(\d+)\}")

_ENGINES = ("docker", "podman", "nerdctl")
_WRAPPERS = ("sudo", "xargs", "env", "timeout", "nice", "nohup", "time", "do", "then", "else", "if", "{")
_OPTIONS_WITH_A_VALUE = {
    *("-H", "--host", "--context", "-t", "--time", "--timeout", "--signal", "--scale", "--profile", "--pull"),
    *("-p", "--project-name", "--project-directory", "--env-file", "-n", "--namespace", "-l", "--selector"),
}
_DAEMON_UNITS = ("docker", "docker.service")


class Change(NamedTuple):
    action: str  # a name under `actions` in rules/common
    selector: tuple[tuple[str, str], ...] = ()  # facts that pick the containers; none picks them all
    path: str | None = None


def changes(command: str) -> list[Change]:
    return list(dict.fromkeys(change for words in simple_commands(command) for change in _changes(words)))


def simple_commands(command: str) -> Iterator[list[str]]:
    for line in command.replace("\\\n", " ").splitlines():
        lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        try:
            tokens = list(lexer)
        except ValueError:  # a quote that goes on in the next line
            tokens = line.split()
        words: list[str] = []
        for token in (*tokens, ";"):
            if token and not token.strip(lexer.punctuation_chars):
                yield words
                words = []
            else:
                words.append(token)


def _changes(words: Sequence[str]) -> Iterator[Change]:
    if not words:
        return
    program, arguments = posixpath.basename(words[0]), words[1:]
    if program in _WRAPPERS or "=" in program:
        yield from _wrapped(arguments)
    elif program in ("sh", "bash") and "-c" in arguments[:-1]:
        yield from changes(arguments[arguments.index("-c") + 1])
    elif program in _ENGINES or SLOT.fullmatch(program):
        yield from _engine(arguments)
    elif program in ("docker-compose", "podman-compose"):
        yield from _compose(arguments)
    elif program == "kubectl":
        yield from _kubectl(arguments)
    else:
        yield from _system(program, arguments)
        yield from _files(program, arguments)


def _wrapped(words: Sequence[str]) -> list[Change]:
    """The first of these words that starts a command which changes something; those before it are the wrapper's."""
    return next(filter(None, (list(_changes(words[start:])) for start in range(len(words)))), [])


def _operands(arguments: Sequence[str], with_a_value: Sequence[str] = ()) -> list[str]:
    takes_value = {*_OPTIONS_WITH_A_VALUE, *with_a_value}
    pairs = zip(["", *arguments], arguments)
    return [word for before, word in pairs if not word.startswith("-") and before not in takes_value]


def _has_option(arguments: Sequence[str], letter: str, name: str) -> bool:
    return any(word == name or (re.fullmatch(r"-[A-Za-z]+", word) and letter in word) for word in arguments)


def _value_of(arguments: Sequence[str], *names: str) -> str | None:
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--") else [word])]
    return next((word for before, word in zip(words, words[1:]) if before in names), None)


def _each(action: str, fact: str, names: Sequence[str], within: tuple[tuple[str, str], ...] = ()) -> list[Change]:
    """Names that the shell works out, or none at all, could be any."""
    if not names or any("$" in name or "`" in name for name in names):
        return [Change(action, within)]
    return [Change(action, (*within, (fact, name))) for name in names]


def _engine(arguments: Sequence[str]) -> Iterator[Change]:
    operands = _operands(arguments, ["-s"])
    verb, *names = operands[operands[:1] == ["container"] :] or [""]
    signal = (_value_of(arguments, "-s", "--signal") or "KILL").upper().removeprefix("SIG")
    if verb == "compose":
        yield from _compose(arguments[arguments.index(verb) + 1 :])
    elif verb in ("exec", "unshare"):
        yield from _wrapped(arguments[arguments.index(verb) + 1 :])
    elif verb == "stop" or (verb == "kill" and signal in ("KILL", "9", "TERM", "15", "INT", "2")):
        yield from _each("stop", "name", names)
    elif verb in ("rm", "remove"):
        yield from _each("remove", "name", names)
    elif verb == "prune" or [verb, *names[:1]] == ["system", "prune"]:
        yield Change("prune")
    if (verb == "volume" and names[:1] in (["rm"], ["remove"], ["prune"])) or (
        verb == "system" and "--volumes" in arguments
    ):
        yield Change("delete-volumes")


def _compose(arguments: Sequence[str]) -> Iterator[Change]:
    verb = next((word for word in arguments if word in ("up", "down", "rm", "run", "exec")), None)
    if verb not in ("up", "down", "rm"):
        return
    before, after = arguments[: arguments.index(verb)], arguments[arguments.index(verb) + 1 :]
    project: tuple[tuple[str, str], ...] = ()
    if name := _value_of(before, "-p", "--project-name"):
        project = (("compose.project", name),)
    elif before and SLOT.fullmatch(before[0]):
        project = (("compose.options", before[0]),)
    services = _operands(after)
    if verb != "up":
        yield from _each("remove", "compose.service", services, project)
        if verb == "down" and _has_option(after, "v", "--volumes"):
            yield Change("delete-volumes")
    elif "--no-recreate" not in after:
        action = "remove" if _has_option(after, "V", "--renew-anon-volumes") else "recreate"
        # Without --no-deps, it also recreates each service that these need and whose settings differ.
        yield from _each(action, "compose.service", services if "--no-deps" in after else [], project)


def _kubectl(arguments: Sequence[str]) -> Iterator[Change]:
    verb, kind, *names = [part for word in _operands(arguments) for part in word.split("/")] + ["", ""]
    namespace = _value_of(arguments, "-n", "--namespace")
    within = (("pod.namespace", namespace),) if namespace else ()
    if verb == "delete" and kind in ("pod", "pods", "po"):
        yield from _each("delete-pod", "pod.name", list(filter(None, names)), within)
    elif verb == "drain" or (verb, kind) == ("rollout", "restart"):
        yield Change("delete-pod", within)


def _system(program: str, arguments: Sequence[str]) -> Iterator[Change]:
    if program in ("reboot", "poweroff", "shutdown") or (program == "systemctl" and "reboot" in arguments):
        yield Change("reboot")
    elif program in ("systemctl", "service") and {"stop", "restart"} & {*arguments} and {*_DAEMON_UNITS} & {*arguments}:
        yield Change("restart-engine")


def _files(program: str, arguments: Sequence[str]) -> Iterator[Change]:
    paths = [word for word in arguments if not word.startswith("-")]
    if program in ("chown", "chgrp", "chmod", "setfacl"):
        action = "change-tree" if _has_option(arguments, "R", "--recursive") else "change-file"
        paths = paths[1:] or paths  # the first is the owner, mode or entry
    elif program == "sed" and _has_option(arguments, "i", "--in-place"):
        action, paths = "change-file", paths[1:]
    elif program == "find" and {"-delete", "rm"} & {*arguments}:
        action, paths = "change-tree", paths[:1]
    elif program in ("rm", "mv", "truncate", "shred", "unlink"):
        action = "change-tree"
    else:
        return
    yield from (Change(action, path=path) for path in paths)
