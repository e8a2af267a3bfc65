"""Picks the command, and turns every failure into a message and an exit status."""

from __future__ import annotations

import argparse
import atexit
import contextlib
import gc
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn

from advisor import __version__
from advisor.errors import AdvisorError

CANNOT_RUN = 3
INTERRUPTED = 130
GC_ALLOCATIONS = 500_000  # a capture is many small objects and no garbage, so frequent collections only cost time
# Each is a module here with `configure(parser)` and `run(arguments) -> int`, imported only when it is chosen.
COMMANDS = {
    "check": "diagnose this host, or a paste, sosreport or bundle",
    "reach": "trace why one container, host or client cannot reach another",
    "stats": "show containers side by side",
    "explain": "show how a cause works, its rule and its remedies",
    "why": "show why a rule did or did not fire",
    "demo": "diagnose a recorded host",
    "bundle": "write one redacted file to attach to a ticket",
    "collector": "print a shell script that captures a host with no Python",
    "watch": "follow a host over time, and say what began when",
    "compare": "find what changed between two times, or across hosts",
    "facts": "list the facts that rules can use, with their values",
    "rules": "write, list, lint and test rule packs",
    "mcp": "serve diagnoses to an assistant, over the Model Context Protocol",
    "completion": "print a completion script for your shell",
}
# In a command with words of its own, which of those that follow `--from PATH` are no further paths.
OWN_WORDS: dict[str, Callable[[str], bool]] = {
    **dict.fromkeys(("why", "facts"), lambda word: word != "-" and not os.path.isfile(word) and os.sep not in word),
    "reach": lambda word: word != "-" and not os.path.isfile(word),
    "rules": lambda word: os.path.isfile(os.path.join(word, "pack.yaml")),
}
EPILOG = """examples:
  advisor check                         diagnose this host
  advisor check --from ticket.txt       diagnose pasted output
  advisor check --ssh root@ci-07        diagnose a host with nothing installed
  advisor explain memory.cache-thrash   read about one cause

exit status: 0 nothing above advice, 1 warning, 2 critical, 3 not known, or could not run"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse would exit with 2, which means "critical" here.
        self.exit(CANNOT_RUN, f"{self.prog}: {message}\nTry '{self.prog} --help'.\n")


def build_parser(configured: Sequence[str]) -> Parser:
    layout = argparse.RawDescriptionHelpFormatter
    parser = Parser(
        prog="advisor",
        description="Finds the root cause of a slow or failing Docker host. It only reads.",
        epilog=EPILOG,
        formatter_class=layout,
    )
    parser.add_argument("--version", action="version", version=f"advisor {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name in [name for name in configured if name in COMMANDS] or COMMANDS:  # all, for help or a wrong name
        summary = COMMANDS[name]
        description = summary[0].upper() + summary[1:] + "."
        command = commands.add_parser(name, help=summary, description=description, formatter_class=layout)
        if name in configured:
            import_module(f"advisor.cli.{name}").configure(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """With no `argv` it stands for the whole process, which then ends with the status that it returns."""
    if argv is not None:
        return _status_of(list(argv))
    gc.set_threshold(GC_ALLOCATIONS)
    ending: list[int] = []
    atexit.register(_end, ending)  # now, so that it runs after the handlers that the command adds
    ending.append(_status_of(sys.argv[1:]))
    return ending[0]


def _end(ending: list[int]) -> None:
    """Python would go on to take apart every object and module, which takes a thirtieth of a check's time."""
    if not ending:  # an exception left `main`, and Python sets the status
        return
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(ending[0])


def _status_of(words: list[str]) -> int:
    if sys.stdout is None:  # it was closed; a report may still go to a file
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # names from a host need not fit the terminal's encoding
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(words)
        sys.stdout.flush()
        return status
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else CANNOT_RUN
    except KeyboardInterrupt:
        _complain("interrupted")
        return INTERRUPTED
    except AdvisorError as error:
        _complain(str(error))
    except BrokenPipeError:
        _discard_output()
    except OSError as error:
        _discard_output()
        _complain(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
    except Exception as error:  # a traceback would exit with 1, which monitoring reads as "warning"
        if os.environ.get("ADVISOR_DEBUG"):
            raise
        _complain(f"internal error: {error!r}. Set ADVISOR_DEBUG=1 for the traceback, and please report it.")
    return CANNOT_RUN


def _run(words: list[str]) -> int:
    if os.path.basename(sys.argv[0]).removesuffix(".exe") == "docker-advisor":
        from advisor.cli import plugin

        if plugin.answered(words):
            return 0
        words = plugin.own_words(words)
    parser = build_parser(words[:1])
    if words[:1] and words[0] in OWN_WORDS and "--from" in words:
        from advisor.cli.sources import one_path_each

        words = one_path_each(words, OWN_WORDS[words[0]])
    arguments = parser.parse_args(words)
    if arguments.command is None:
        parser.print_help(sys.stderr)
        return CANNOT_RUN
    _keep_inputs(arguments)
    status: int = import_module(f"advisor.cli.{arguments.command}").run(arguments)
    return status


def _keep_inputs(arguments: argparse.Namespace) -> None:
    """Refuses to write one file over another that the command reads or writes."""
    given = vars(arguments)

    def files(*options: str) -> list[str]:
        values = (given.get(option) or [] for option in options)
        return [path for value in values for path in (value if isinstance(value, list) else [value]) if path != "-"]

    others = files("inputs", "paths", "save", "config", "hosts", "anonymize_key", "token_file", "ssh_config")
    for path in files("save_capture", "output", "textfile"):
        for other in others:
            inside = os.path.isfile(path) and os.path.realpath(path).startswith(os.path.realpath(other) + os.sep)
            if inside or (
                os.path.realpath(path) == os.path.realpath(other) and not os.path.realpath(path).startswith("/dev/")
            ):
                raise AdvisorError(
                    f"{path} is an input, a history or another output of this command; write to another file"
                )
        others.append(path)


def _complain(message: str) -> None:
    printable = "".join(one if one.isprintable() or one == "\n" else ascii(one)[1:-1] for one in message)
    with contextlib.suppress(OSError):
        print(f"advisor: {printable}", file=sys.stderr)


def _discard_output() -> None:
    """Python flushes stdout once more as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
