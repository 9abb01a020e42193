"""The benchmark's sections for `cover` and `verify`. Each yields the rows of one table."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import chart
import families
import inputs
from measure import (
    PLANKWALK,
    ROOT,
    WORK,
    Timing,
    agree,
    matching_peer,
    median,
    ours,
    peak_bytes,
    run,
)
from table import Row, against, megabytes, timing, verdict

SIDE = 4000
IGRAPH_LIMIT = 60
# The other peers are stopped once they are well behind igraph, but get at least this long.
LEAST_LIMIT = 2


def cover() -> Iterator[Row]:
    bars = []
    for name, family in families.ALL.items():
        mask = family(SIDE)
        grid = inputs.text_grid(mask)
        result = ours("cover", grid)
        igraph = matching_peer("igraph", "planks", grid, IGRAPH_LIMIT)
        limit = max(LEAST_LIMIT, np.ceil(igraph.seconds))
        peers = {
            "igraph": igraph,
            "SciPy": matching_peer("scipy", "planks", grid, limit),
            "BTF": median([WORK / "btf", grid], limit=limit, self_timed=True),
        }
        agree(result.one, *peers.values())
        fastest = min(peers.values(), key=lambda peer: peer.seconds)
        peer, target = (igraph, 8) if name in families.HARD else (fastest, 2)
        bytes_a_cell = peak_bytes("cover", grid) / mask.size
        bars.append(chart.Bar(name, result.one.seconds, result.all.seconds, fastest.seconds))
        yield {
            "Family": name,
            **{title: timing(peer) for title, peer in peers.items()},
            **against(result, peer, target),
            "Scans": f"{result.one.seconds / median([WORK / 'scan', grid]).seconds:.0f}",
            "Bytes a cell": verdict(f"{bytes_a_cell:.1f}", bytes_a_cell <= 14),
        }
    chart.draw(bars, ROOT / "docs" / "images" / "performance.svg")


def smaller() -> Iterator[Row]:
    grid = inputs.text_grid(families.noise(0.9, 2000))
    result = ours("cover", grid)
    igraph = matching_peer("igraph", "planks", grid, IGRAPH_LIMIT)
    agree(result.one, igraph)
    yield {"Family": "random-0.9, 2000²", "igraph": timing(igraph), **against(result, igraph, 3)}


def solving_to_json(grid: Path) -> Timing:
    """Threads race for the matching, so the proof differs between runs."""
    return median([PLANKWALK, "cover", grid, "--format", "json"], repeatable=False)


def verify() -> Iterator[Row]:
    solution = WORK / "solution.json"
    for name, family in families.ALL.items():
        grid = inputs.text_grid(family(SIDE))
        run([PLANKWALK, "cover", grid, "-o", solution])
        count = json.loads(solution.read_text())["count"]
        solving = solving_to_json(grid)
        checking = median([PLANKWALK, "verify", grid, solution])
        yield {
            "Family": name,
            "Planks": f"{count:,}",
            "JSON": megabytes(solution.stat().st_size),
            "`cover --format json`": timing(solving),
            "`verify`": timing(checking),
            "Target": verdict("no slower", checking.seconds <= solving.seconds),
        }


KINDS = {"no-overlap": ["--no-overlap"], "rect": ["--shape", "rect"]}
KIND_FAMILIES = ["random-0.6", "random-0.9", "random-0.97", "blobs-4", "photo-dithered", "disc"]


def kinds() -> Iterator[Row]:
    for name in KIND_FAMILIES:
        small = inputs.text_grid(families.ALL[name](1000))
        large = inputs.text_grid(families.ALL[name](SIDE), "large.txt")
        for kind, flags in KINDS.items():
            result = ours("cover", small, *flags)
            igraph = matching_peer("igraph", kind, small, IGRAPH_LIMIT)
            agree(result.one, igraph)
            peak = peak_bytes("cover", large, *flags, "-o", WORK / "solution.json")
            run([PLANKWALK, "verify", large, WORK / "solution.json"])
            yield {
                "Family": name,
                "Kind": kind,
                "igraph": timing(igraph),
                **against(result, igraph, 5 if igraph.seconds > 0.2 else None),
                "Peak at 4000², with JSON": verdict(megabytes(peak), peak < 1e9),
            }


def growth(work: str, base: Timing, grown: Timing, most: float) -> Row:
    ratio = grown.seconds / base.seconds
    return {
        "Work": work,
        "First": timing(base),
        "Second": timing(grown),
        "Ratio": f"{ratio:.1f}",
        "Target": verdict(f"at most {most:g}", ratio <= most),
    }


def scaling() -> Iterator[Row]:
    for density in 0.9, 0.97:
        small, large = (
            ours("cover", inputs.text_grid(families.noise(density, side))) for side in (2000, 6325)
        )
        work = f"random-{density}, 2000² and 6325²"
        yield growth(f"{work}, 1 thread", small.one, large.one, 20)
        yield growth(f"{work}, all threads", small.all, large.all, 20)

    few, many = (
        median([PLANKWALK, "cover", inputs.sprite_sheet(1024, colours), "--each-value"])
        for colours in (4, 256)
    )
    yield growth("`--each-value` at 1024², 4 and 256 colours", few, many, 5)

    mask = families.noise(0.9, 2000)
    np.save(WORK / "mask.npy", mask)
    script = ROOT / "benchmarks" / "from_python.py"
    in_python = median([sys.executable, script, WORK / "mask.npy"], self_timed=True)
    grid = inputs.text_grid(mask)
    agree(in_python, median([PLANKWALK, "cover", grid]))
    work = "random-0.9, 2000², `cover --format json` and Python's `cover`"
    yield growth(work, solving_to_json(grid), in_python, 1)
    counting = median([sys.executable, script, WORK / "mask.npy", "count"], self_timed=True)
    work = "the same, `cover` and Python's `count_pieces`"
    yield growth(work, median([PLANKWALK, "cover", grid]), counting, 1)


def billion() -> Iterator[Row]:
    side, report = 31_623, WORK / "memory.txt"

    def once(work: str, *arguments: str | Path) -> tuple[Timing, Row]:
        result = run(["/usr/bin/time", "--format", "%M", "--output", report, PLANKWALK, *arguments])
        peak = megabytes(int(report.read_text()) * 1024)
        return result, {"Work": work, "All threads": timing(result), "Peak memory": peak}

    for density in 0.6, 0.9:
        grid = inputs.text_grid(families.noise(density, side))
        yield once(f"cover, random-{density}", "cover", grid)[1]
    grid = inputs.board(side)
    result, row = once("paths, 10% blocked, mod 10⁹+7", "paths", grid, "--mod", "1000000007")
    agree(result, run([WORK / "rolling_row", grid]))
    grid.unlink()
    yield row
