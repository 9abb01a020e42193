"""Runs ours and the peers, and times them."""

import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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


def run(
    command: Command,
    env: Mapping[str, str] | None = None,
    limit: float | None = None,
    self_timed: bool = False,
) -> Timing:
    """One run. A `self_timed` program ends its standard error with the seconds that count."""
    with (WORK / "output.txt").open("w+") as output:
        start = time.perf_counter()
        try:
            done = subprocess.run(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.PIPE,
                env={**os.environ, **(env or {})},
                timeout=limit,
                check=True,
            )
        except subprocess.TimeoutExpired as late:
            return Timing(late.timeout, None)
        seconds = time.perf_counter() - start
        output.seek(0)
        return Timing(float(done.stderr.split()[-1]) if self_timed else seconds, output.read())


def median(
    command: Command,
    env: Mapping[str, str] | None = None,
    limit: float | None = None,
    self_timed: bool = False,
    repeatable: bool = True,
) -> Timing:
    """The median of 11 runs, of 5 if one takes over 0.2 s, or one run if over 5 s."""
    first = run(command, env, limit, self_timed)
    if first.output is None or first.seconds > 5:
        return first
    more = [run(command, env, None, self_timed) for _ in range(4 if first.seconds > 0.2 else 10)]
    if repeatable:
        agree(first, *more)
    return Timing(statistics.median(timing.seconds for timing in [first, *more]), first.output)


@dataclass(frozen=True)
class Ours:
    """Ours on one thread, on all, and on one with no more than AVX2."""

    one: Timing
    all: Timing
    avx2: Timing


def ours(*arguments: str | int | Path) -> Ours:
    command: Command = [PLANKWALK, *arguments]
    alone = [*command, "--threads", 1]
    timings = median(alone), median(command), median(alone, {"PLANKWALK_SIMD": "avx2"})
    agree(*timings)
    return Ours(*timings)


def peak_bytes(*arguments: str | int | Path) -> int:
    """Our peak resident memory, on all threads."""
    report = WORK / "memory.txt"
    run(["/usr/bin/time", "--format", "%M", "--output", report, PLANKWALK, *arguments])
    return int(report.read_text()) * 1024


def python_peer(script: str, *arguments: str | int | float | Path) -> Command:
    return [sys.executable, ROOT / "benchmarks" / "peers" / script, *arguments]


def matching_peer(library: str, kind: str, grid: Path, limit: float) -> Timing:
    """One run of a library's matching alone; building its graph takes far longer."""
    try:
        return run(python_peer("matching.py", library, kind, grid, limit), self_timed=True)
    except subprocess.CalledProcessError as failure:
        if failure.returncode == -signal.SIGALRM:
            return Timing(limit, None)
        raise


def agree(*timings: Timing) -> None:
    """Fails unless all that finished printed the same."""
    outputs = {timing.output for timing in timings if timing.output is not None}
    if len(outputs) != 1:
        raise AssertionError(f"the answers differ: {[output[:60] for output in outputs]}")
