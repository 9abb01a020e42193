"""Runs ours and the peers, and times them."""

import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "benchmarks"
PLANKWALK = ROOT / "target" / "release" / "plankwalk"

Command = Sequence[str | int | float | Path]


@dataclass(frozen=True)
class Timing:
    """The median time and the output; with no output, the limit that the run went past."""

    seconds: float
    output: str | None


@dataclass(frozen=True)
class Job:
    """A `self_timed` program ends its standard error with the seconds that count."""

    command: Command
    env: Mapping[str, str] = field(default_factory=dict)
    limit: float | None = None
    self_timed: bool = False
    repeatable: bool = True


def run(job: Job) -> Timing:
    with (WORK / "output.txt").open("w+") as output:
        start = time.perf_counter()
        try:
            done = subprocess.run(
                [str(word) for word in job.command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.PIPE,
                env={**os.environ, **job.env},
                timeout=job.limit,
                check=True,
            )
        except subprocess.TimeoutExpired as late:
            return Timing(late.timeout, None)
        seconds = time.perf_counter() - start
        output.seek(0)
        return Timing(float(done.stderr.split()[-1]) if job.self_timed else seconds, output.read())


class Matcher:
    """A library's matching alone. Its process stays alive between runs, because building the
    graph takes far longer than matching it."""

    def __init__(self, library: str, kind: str, grid: Path, limit: float) -> None:
        words = map(str, python_peer("matching.py", library, kind, grid, limit).command)
        self.process = subprocess.Popen(
            list(words), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.limit = limit
        self.first = self.answer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def answer(self) -> Timing:
        assert self.process.stdout
        if line := self.process.stdout.readline():
            count, seconds = line.split()
            return Timing(float(seconds), f"{count}\n")
        if self.process.wait() != -signal.SIGALRM:
            raise subprocess.CalledProcessError(self.process.returncode, self.process.args)
        return Timing(self.limit, None)

    def again(self) -> Timing:
        print(file=self.process.stdin, flush=True)
        return self.answer()


def runs_wanted(first: Timing) -> int:
    if first.output is None or first.seconds > 5:
        return 1
    return 5 if first.seconds > 1 else 11


def in_turn(*jobs: Job | Matcher, least_runs: int = 1) -> list[Timing]:
    """Each job's median. They take turns, so that a slow spell of the machine hits them alike."""
    firsts = [job.first if isinstance(job, Matcher) else run(job) for job in jobs]
    wanted = [max(least_runs, runs_wanted(first)) for first in firsts]
    times = [[first.seconds] for first in firsts]
    for _ in range(1, max(wanted)):
        for job, first, seconds, runs in zip(jobs, firsts, times, wanted, strict=True):
            if len(seconds) < runs:
                again = job.again() if isinstance(job, Matcher) else run(replace(job, limit=None))
                if isinstance(job, Matcher) or job.repeatable:
                    agree(first, again)
                seconds.append(again.seconds)
    return [
        Timing(statistics.median(seconds), first.output)
        for first, seconds in zip(firsts, times, strict=True)
    ]


@dataclass(frozen=True)
class Ours:
    """Ours on one thread, on all, and on one with no more than AVX2."""

    one: Timing
    all: Timing
    avx2: Timing


def race(arguments: Command, *peers: Job | Matcher) -> tuple[Ours, list[Timing]]:
    """Our times with these arguments, and those of the peers."""
    command: Command = [PLANKWALK, *arguments]
    alone = [*command, "--threads", 1]
    timings = in_turn(Job(alone), Job(command), Job(alone, {"PLANKWALK_SIMD": "avx2"}), *peers)
    agree(*timings[:3])
    return Ours(*timings[:3]), timings[3:]


def with_peak(*arguments: str | int | Path) -> tuple[Timing, int]:
    """One run of ours on all threads, and its peak resident bytes."""
    report = WORK / "memory.txt"
    timer = ["/usr/bin/time", "--format", "%M", "--output", str(report)]
    result = run(Job([*timer, PLANKWALK, *arguments]))
    return result, int(report.read_text()) * 1024


def python_peer(script: str, *arguments: str | int | float | Path) -> Job:
    return Job(
        [sys.executable, ROOT / "benchmarks" / "peers" / script, *arguments], self_timed=True
    )


def agree(*timings: Timing) -> None:
    """Fails unless all that finished printed the same."""
    outputs = {timing.output for timing in timings if timing.output is not None}
    if len(outputs) != 1:
        raise AssertionError(f"the answers differ: {[output[:60] for output in outputs]}")
