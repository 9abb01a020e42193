"""The benchmark's section that times this build against release 1.0.0."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import families
import inputs
from cover_sections import KIND_FAMILIES, KINDS, SIDE
from measure import PLANKWALK, ROOT, WORK, Command, Job, agree, in_turn, run
from paths_sections import PRIME
from table import Row, timing


def build_release() -> Path:
    source = Path(subprocess.check_output([ROOT / "scripts" / "unpack-release"], text=True).strip())
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=source, check=True)
    return source / "target" / "release" / "plankwalk"


def works() -> Iterator[tuple[str, Command]]:
    """Each input is made when its turn comes, since they share a file."""
    for name, family in families.ALL.items():
        yield f"planks, {name}", ["cover", inputs.text_grid(family(SIDE))]
    for name in KIND_FAMILIES:
        grid = inputs.text_grid(families.ALL[name](1000))
        for kind, flags in KINDS.items():
            yield f"{kind}, {name}, 1000²", ["cover", grid, *flags]
    grid, solution = inputs.text_grid(families.noise(0.6, SIDE)), WORK / "solution.json"
    run(Job([PLANKWALK, "cover", grid, "-o", solution]))
    yield "`verify`, random-0.6", ["verify", grid, solution]
    yield "`--each-value`, 256 colours", ["cover", inputs.sprite_sheet(1024, 256), "--each-value"]
    yield "paths, 10,000², mod 10⁹+7", ["paths", inputs.board(10_000), "--mod", PRIME]
    yield "paths, 6,000², exact", ["paths", inputs.board(6000)]
    yield "one knight, 2 million digits", ["paths", "--to", "34e5,34e5", "--knight", "17e5,11e5"]
    for blocks in 3000, 50_000:
        board: Command = ["--to", "99999,99999", "--blocks", inputs.block_list(100_000, blocks)]
        yield f"10⁵ × 10⁵, {blocks:,} blocks", ["paths", *board, "--mod", PRIME]
    yield "1,000 samples, 2,000²", ["paths", inputs.board(2000), "--sample", 1000, "--seed", 1]


def release() -> Iterator[Row]:
    return against_release(works())


def against_release(commands: Iterator[tuple[str, Command]]) -> Iterator[Row]:
    released = build_release()
    for work, arguments in commands:
        before, now = in_turn(Job([released, *arguments]), Job([PLANKWALK, *arguments]))
        agree(before, now)
        ratio = f"{before.seconds / now.seconds:.2f}×"
        yield {"Work": work, "1.0.0": timing(before), "Now": timing(now), "Faster by": ratio}
