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


def runs_wanted(first: Timing) -> int:
    if first.output is None or first.seconds > 5:
        return 1
    return 5 if first.seconds > 0.2 else 11


def in_turn(*jobs: Job) -> list[Timing]:
    """Each job's median. They take turns, so that a slow spell of the machine hits them alike."""
    firsts = [run(job) for job in jobs]
    times = [[first.seconds] for first in firsts]
    for turn in range(1, max(map(runs_wanted, firsts))):
        for job, first, seconds in zip(jobs, firsts, times, strict=True):
            if turn < runs_wanted(first):
                again = run(replace(job, limit=None))
                if job.repeatable:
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


def race(arguments: Command, *peers: Job) -> tuple[Ours, list[Timing]]:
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


def matching_peer(library: str, kind: str, grid: Path, limit: float) -> Timing:
    """One run of a library's matching alone; building its graph takes far longer."""
    try:
        return run(python_peer("matching.py", library, kind, grid, limit))
    except subprocess.CalledProcessError as failure:
        if failure.returncode == -signal.SIGALRM:
            return Timing(limit, None)
        raise


def agree(*timings: Timing) -> None:
    """Fails unless all that finished printed the same."""
    outputs = {timing.output for timing in timings if timing.output is not None}
    if len(outputs) != 1:
        raise AssertionError(f"the answers differ: {[output[:60] for output in outputs]}")
