"""The benchmark's sections for `cover` and `verify`. Each yields the rows of one table."""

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
    Job,
    Matcher,
    Timing,
    agree,
    in_turn,
    race,
    run,
    with_peak,
)
from table import Row, against, megabytes, timing

SIDE = 4000
IGRAPH_LIMIT = 60
# The other peers are stopped once they are well behind igraph, but get at least this long.
LEAST_LIMIT = 2


def cover() -> Iterator[Row]:
    bars = []
    for name, family in families.ALL.items():
        mask = family(SIDE)
        grid = inputs.text_grid(mask)
        with Matcher("igraph", "planks", grid, IGRAPH_LIMIT) as by_igraph:
            limit = max(LEAST_LIMIT, np.ceil(by_igraph.first.seconds))
            by_btf = Job([WORK / "btf", grid], limit=limit, self_timed=True)
            with Matcher("scipy", "planks", grid, limit) as by_scipy:
                result, [igraph, scipy, btf, scan] = race(
                    ["cover", grid], by_igraph, by_scipy, by_btf, Job([WORK / "scan", grid])
                )
        peers = {"igraph": igraph, "SciPy": scipy, "BTF": btf}
        agree(result.one, *peers.values())
        fastest = min(peers.values(), key=lambda peer: peer.seconds)
        peer = igraph if name in families.HARD else fastest
        bytes_a_cell = with_peak("cover", grid)[1] / mask.size
        bars.append(chart.Bar(name, result.one.seconds, result.all.seconds, fastest.seconds))
        yield {
            "Family": name,
            **{title: timing(peer) for title, peer in peers.items()},
            **against(result, peer),
            "Scans": f"{result.one.seconds / scan.seconds:.0f}",
            "Bytes a cell": f"{bytes_a_cell:.1f}",
        }
    chart.draw(bars, ROOT / "docs" / "images" / "performance.svg")


def smaller() -> Iterator[Row]:
    grid = inputs.text_grid(families.noise(0.9, 2000))
    with Matcher("igraph", "planks", grid, IGRAPH_LIMIT) as by_igraph:
        result, [igraph] = race(["cover", grid], by_igraph)
    agree(result.one, igraph)
    yield {"Family": "random-0.9, 2000²", "igraph": timing(igraph), **against(result, igraph)}


def solving_to_json(grid: Path) -> Job:
    """Threads race for the matching, so the proof differs between runs."""
    return Job([PLANKWALK, "cover", grid, "--format", "json"], repeatable=False)


def verify() -> Iterator[Row]:
    solution = WORK / "solution.json"
    for name, family in families.ALL.items():
        grid = inputs.text_grid(family(SIDE))
        run(Job([PLANKWALK, "cover", grid, "-o", solution]))
        count = int(run(Job([PLANKWALK, "cover", grid])).output or "")
        solving, checking = in_turn(
            solving_to_json(grid), Job([PLANKWALK, "verify", grid, solution])
        )
        yield {
            "Family": name,
            "Planks": f"{count:,}",
            "JSON": megabytes(solution.stat().st_size),
            "`cover --format json`": timing(solving),
            "`verify`": timing(checking),
        }


KINDS = {"no-overlap": ["--no-overlap"], "rect": ["--shape", "rect"]}
KIND_FAMILIES = ["random-0.6", "random-0.9", "random-0.97", "blobs-4", "photo-dithered", "disc"]


def kinds() -> Iterator[Row]:
    for name in KIND_FAMILIES:
        small = inputs.text_grid(families.ALL[name](1000))
        large = inputs.text_grid(families.ALL[name](SIDE), "large.txt")
        for kind, flags in KINDS.items():
            with Matcher("igraph", kind, small, IGRAPH_LIMIT) as by_igraph:
                result, [igraph] = race(["cover", small, *flags], by_igraph)
            agree(result.one, igraph)
            _, peak = with_peak("cover", large, *flags, "-o", WORK / "solution.json")
            run(Job([PLANKWALK, "verify", large, WORK / "solution.json"]))
            yield {
                "Family": name,
                "Kind": kind,
                "igraph": timing(igraph),
                **against(result, igraph),
                "Peak at 4000², with JSON": megabytes(peak),
            }


def growth(work: str, base: Timing, grown: Timing) -> Row:
    ratio = grown.seconds / base.seconds
    return {
        "Work": work,
        "First": timing(base),
        "Second": timing(grown),
        "Ratio": f"{ratio:.2f}",
    }


def scaling() -> Iterator[Row]:
    for density in 0.9, 0.97:
        small = inputs.text_grid(families.noise(density, 2000))
        large = inputs.text_grid(families.noise(density, 6325), "large.txt")
        small_one, large_one, small_all, large_all = in_turn(
            *(Job([PLANKWALK, "cover", grid, "--threads", 1]) for grid in (small, large)),
            *(Job([PLANKWALK, "cover", grid]) for grid in (small, large)),
        )
        agree(small_one, small_all)
        agree(large_one, large_all)
        for grid, result in (small, small_one), (large, large_one):
            agree(result, run(Job([PLANKWALK, "cover", grid], {"PLANKWALK_SIMD": "avx2"})))
        work = f"random-{density}, 2000² and 6325²"
        yield growth(f"{work}, 1 thread", small_one, large_one)
        yield growth(f"{work}, all threads", small_all, large_all)

    sheets = [inputs.sprite_sheet(1024, colours) for colours in (4, 256)]
    few, many = in_turn(*(Job([PLANKWALK, "cover", sheet, "--each-value"]) for sheet in sheets))
    yield growth("`--each-value` at 1024², 4 and 256 colours", few, many)

    mask = families.noise(0.9, 2000)
    np.save(WORK / "mask.npy", mask)
    grid = inputs.text_grid(mask)
    script = [sys.executable, str(ROOT / "benchmarks" / "from_python.py"), str(WORK / "mask.npy")]
    to_json, solving, to_count, counting = in_turn(
        solving_to_json(grid),
        Job(script, self_timed=True),
        Job([PLANKWALK, "cover", grid]),
        Job([*script, "count"], self_timed=True),
        # The engine is the same, so the difference is smaller than the noise of a few runs.
        least_runs=41,
    )
    agree(solving, to_count, counting)
    work = "random-0.9, 2000², `cover --format json` and Python's `cover`"
    yield growth(work, to_json, solving)
    yield growth("the same, `cover` and Python's `count_pieces`", to_count, counting)


def billion() -> Iterator[Row]:
    def row(work: str, result: Timing, peak: int) -> Row:
        return {"Work": work, "All threads": timing(result), "Peak memory": megabytes(peak)}

    side = 31_623
    for density in 0.6, 0.9:
        grid = inputs.text_grid(families.noise(density, side))
        yield row(f"cover, random-{density}", *with_peak("cover", grid))
    grid = inputs.board(side)
    result, peak = with_peak("paths", grid, "--mod", "1000000007")
    agree(result, run(Job([WORK / "rolling_row", grid])))
    grid.unlink()
    yield row("paths, 10% blocked, mod 10⁹+7", result, peak)
