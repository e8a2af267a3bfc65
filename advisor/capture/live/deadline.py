"""Work that may never return, such as a call to a frozen daemon or a look at a dead mount."""

from __future__ import annotations

import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

POLL_SECONDS = 0.25  # a task's limits can move while someone waits for it
OWN_WORK_SECONDS = 120.0
IDLE_SECONDS, LONGEST_TURN_SECONDS = 0.1, 10.0
IDLE_CPU_SECONDS = 0.01
WORKERS = 8
T = TypeVar("T")
_current = threading.local()
_idle: list[queue.SimpleQueue[Callable[[], None]]] = []  # the inboxes of threads that wait for work


class Task:
    """Runs in a thread that is abandoned if it takes too long, or goes too long without a `beat`."""

    def __init__(self, work: Callable[[Task], object], after: Task | None = None) -> None:
        self.started = self.last_beat = time.monotonic()
        self.error: Exception | None = None
        self.abandoned = False
        self._after, self._done = after, threading.Event()
        try:
            inbox = _idle.pop()
        except IndexError:
            inbox = queue.SimpleQueue()
            threading.Thread(target=_serve, args=(inbox,), daemon=True).start()
        inbox.put(lambda: self._run(work, inbox))

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def beat(self) -> None:
        self.last_beat = time.monotonic()

    @contextmanager
    def own_work(self) -> Iterator[None]:
        """An import can take many seconds on a starved host. That is our own cost, so the clock starts after it."""
        self.started = self.last_beat = time.monotonic() + OWN_WORK_SECONDS
        try:
            yield
        finally:
            self.started = self.last_beat = time.monotonic()

    def wait(self, total: float, stall: float | None = None) -> str | None:
        """None once it has finished well; otherwise why not. Both limits count from before this call."""
        while not self.done:
            overall, quiet = self.started + total, self.last_beat + (stall or total)
            left = min(overall, quiet) - time.monotonic()
            if left <= 0:
                self.abandoned = True
                return f"no answer within {total if overall <= quiet else stall:g} s"
            self._done.wait(min(POLL_SECONDS, left))
        return reason(self.error) if self.error else None

    def wait_while_it_works(self, give_up: float, idle: float) -> bool:
        """Whether it has finished. The wait also ends at `give_up`, or once this process has `idle` seconds of rest."""
        while time.monotonic() < give_up:
            used = time.process_time()
            if self._done.wait(idle) or time.process_time() - used < IDLE_CPU_SECONDS:
                break
        return self.done

    def _wait_for_its_turn(self) -> None:
        """Threads that work at once pay for a switch at each system call. One that only waits holds nobody up."""
        before, self._after = self._after, None
        if before:
            with self.own_work():
                before.wait_while_it_works(time.monotonic() + LONGEST_TURN_SECONDS, IDLE_SECONDS)

    def _run(self, work: Callable[[Task], object], inbox: queue.SimpleQueue[Callable[[], None]]) -> None:
        _current.task = self
        try:
            self._wait_for_its_turn()
            work(self)
        except Exception as error:
            self.error = error
        finally:
            _idle.append(inbox)
            self._done.set()


def _serve(inbox: queue.SimpleQueue[Callable[[], None]]) -> None:
    """The standard library's pool would wait at exit for a thread that is stuck."""
    while True:
        inbox.get()()


def side_by_side(work: Callable[[Task, T], object], items: Iterable[T], total: float, stall: float) -> None:
    """So that the waits of several items do not add up. Those not begun within `total` are left."""
    waiting = deque(items)

    def serve(task: Task) -> None:
        while not task.abandoned:
            try:
                item = waiting.popleft()
            except IndexError:
                return
            task.beat()
            work(task, item)

    for task in [Task(serve) for _ in range(min(WORKERS, len(waiting)))]:
        task.wait(total, stall)
        note_progress()


def note_progress(now: float | None = None) -> None:
    """A beat for the task that calls this, if it is one: slow is not stuck."""
    if task := getattr(_current, "task", None):
        task.last_beat = now or time.monotonic()


def reason(error: Exception) -> str:
    if isinstance(error, PermissionError):
        return "needs root"
    return error.strerror if isinstance(error, OSError) and error.strerror else repr(error)
