"""The benchmark's sections for `paths` and `judge`. Each yields the rows of one table."""

import math
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import inputs
from measure import (
    PLANKWALK,
    WORK,
    Command,
    Job,
    Timing,
    agree,
    in_turn,
    python_peer,
    race,
    run,
    with_peak,
)
from table import Row, against, duration, megabytes, timing

PRIME = 1_000_000_007
THREE_STEPS = ["--step", "1,0", "--step", "0,1", "--step", "1,1"]


def compare(
    work: str,
    arguments: list[str | int | Path],
    peer: tuple[str, Job],
) -> Row:
    name, job = peer
    result, [theirs] = race(["paths", *arguments], job)
    _, peak = with_peak("paths", *arguments)
    if "--sample" in arguments:
        check_samples(result.one, theirs)
    else:
        agree(result.one, theirs)
        if result.one.output == "0\n":
            raise AssertionError(f"no path crosses the board of: {work}")
    return {
        "Work": work,
        "Peer": f"{name}, {timing(theirs)}",
        **against(result, theirs),
        "Peak memory": megabytes(peak),
    }


def check_samples(*results: Timing) -> None:
    """Two samplers draw different paths, but as many, to the same target, and none twice."""
    drawn = [set((result.output or "").split()) for result in results]
    ends = {(path.count("D"), path.count("R")) for paths in drawn for path in paths}
    if len(ends) != 1 or len({len(paths) for paths in drawn}) != 1:
        raise AssertionError("the samples differ in number or in their ends")


def paths() -> Iterator[Row]:
    for side in 8000, 10_000, 20_000:
        board = inputs.board(side)
        peer = "C rolling row", Job([WORK / "rolling_row", board])
        yield compare(f"{side:,}², mod 10⁹+7", [board, "--mod", PRIME], peer)

    for side in 3000, 6000, 10_000:
        board = inputs.board(side)
        peer = "GMP in tiles", Job([WORK / "gmp_tiles", board])
        yield compare(f"{side:,}², exact", [board], peer)

    for side, digits in (3_400_000, 2), (10_000_000, 6):
        knight = side // 2, side // 3
        peer = "gmpy2", python_peer("knight_gmpy2.py", side, side, *knight)
        arguments = ["--to", f"{side},{side}", "--knight", f"{knight[0]},{knight[1]}"]
        yield compare(f"one knight, {digits} million digits", [*arguments], peer)

    for blocks in 3000, 50_000:
        last, listed = 99_999, inputs.block_list(100_000, blocks)
        peer = "C pairwise loop", Job([WORK / "pairwise", last, last, listed])
        work = f"10⁵ × 10⁵, {blocks:,} blocks, mod 10⁹+7"
        board_options = ["--to", f"{last},{last}", "--blocks", str(listed)]
        yield compare(work, [*board_options, "--mod", PRIME], peer)

    board = inputs.board(2000)
    peer = "Python table", python_peer("sample_table.py", board, 1000)
    work = "1,000 samples, 2,000²"
    yield compare(work, [board, "--sample", 1000, "--seed", 1], peer)


def limits() -> Iterator[Row]:
    def row(work: str, result: Timing, limit: str, seconds: float) -> Row:
        return {
            "Work, 1 thread": work,
            "Time": timing(result),
            "Limit": f"{limit}, {duration(seconds)}",
            "Over the limit": f"{result.seconds / seconds:.1f}×",
        }

    rate = int(run(Job([WORK / "additions"])).output or "")
    additions = f"additions at {rate / 1e9:.0f} billion a second"
    for side in 10_000, 20_000:
        board = inputs.board(side)
        counting = Job([PLANKWALK, "paths", board, "--mod", PRIME, "--threads", 1])
        result, scan = in_turn(counting, Job([WORK / "scan", board]))
        yield row(f"{side:,}², mod 10⁹+7", result, "one scan of the file", scan.seconds)
    for side in 6000, 10_000:
        [result] = in_turn(Job([PLANKWALK, "paths", inputs.board(side), "--threads", 1]))
        # Counting from both corners, the mean number has a third of the answer's bits.
        words = len(result.output or "") * math.log2(10) / 3 / 64
        yield row(f"{side:,}², exact", result, f"64-bit {additions}", side**2 * words / rate)


def start_to_end(command: Command, text: bytes) -> float:
    start = time.perf_counter()
    subprocess.run([str(word) for word in command], input=text, capture_output=True, check=True)
    return time.perf_counter() - start


def judge() -> Iterator[Row]:
    samples = {"poj2226": b"4 4\n*.*.\n.***\n***.\n..*.\n", "p1002": b"6 6 3 3\n"}
    for problem, text in samples.items():
        commands: list[Command] = [[WORK / "trivial"], [PLANKWALK, "judge", problem]]
        turns = [[start_to_end(command, text) for command in commands] for _ in range(500)]
        trivial, judged = (statistics.median(times) * 1000 for times in zip(*turns, strict=True))
        yield {
            "Sample": problem,
            "Trivial C program": f"{trivial:.2f} ms",
            "`judge`": f"{judged:.2f} ms",
        }
