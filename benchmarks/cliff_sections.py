"""The benchmark's sections for the kinds of problem that lie one step off the main ones."""

from collections.abc import Iterator
from pathlib import Path

import families
import inputs
from cover_sections import KINDS, SIDE, growth
from measure import PLANKWALK, Command, Job, agree, in_turn, with_peak
from paths_sections import PRIME, THREE_STEPS
from release_section import against_release
from table import Row, timing

EVERY_KIND = {"planks": [], **KINDS}


def cover_works() -> Iterator[tuple[str, Command]]:
    for name, family, side, kinds in (
        ("a lattice with defects", families.defects, 5000, ("planks", "rect")),
        ("a sieve with defects", families.sieve, 5000, ("rect",)),
    ):
        grid = inputs.text_grid(family(side))
        for kind in kinds:
            yield f"{kind}, {name}, {side}²", ["cover", grid, *EVERY_KIND[kind]]
    for density in 0.97, 0.999:
        grid = inputs.text_grid(families.noise(density, SIDE))
        yield f"no-overlap, random-{density}", ["cover", grid, "--no-overlap"]
    layers = ["--each-value", "--overpaint", "--no-overlap"]
    yield "1,024 small overpainted layers, 512²", ["cover", inputs.patches(512, 16), *layers]


def paths_works() -> Iterator[tuple[str, Command]]:
    modular: Command = [*THREE_STEPS, "--mod", PRIME]
    yield "three steps, 10,000² stored, modular", ["paths", inputs.board(10_000), *modular]
    yield "three steps, 20,000² open, modular", ["paths", "--to", "2e4,2e4", *modular]
    yield "three steps, 3,000² stored, exact", ["paths", inputs.board(3000), *THREE_STEPS]
    for name, knight in ("open", []), ("with a knight", ["--knight", "25000,24000"]):
        board: Command = ["paths", "--to", "5e4,5e4", *knight]
        yield f"a sample, 50,000² {name}", [*board, "--sample", 1, "--seed", 1]
        yield f"a rank, 50,000² {name}", [*board, "--nth", "123456789" * 400]


def cliffs() -> Iterator[Row]:
    yield from against_release(cover_works())
    yield from against_release(paths_works())


def cliff_growth() -> Iterator[Row]:
    def compared(work: str, first: Command, second: Command) -> Row:
        return growth(work, *in_turn(Job([PLANKWALK, *first]), Job([PLANKWALK, *second])))

    for name, family, sides, kinds in (
        ("a lattice with defects", families.defects, (1581, 5000), ("planks", "rect")),
        ("a sieve with defects", families.sieve, (1581, 5000), ("rect",)),
    ):
        small, large = (inputs.text_grid(family(side), f"{side}.txt") for side in sides)
        for kind in kinds:
            work, flags = f"{kind}, {name}, {sides[0]}² and {sides[1]}²", EVERY_KIND[kind]
            yield compared(work, ["cover", small, *flags], ["cover", large, *flags])

    steps = ["--step", "1,0", "--step", "1,1", "--step", "1,-1", "--mod", str(PRIME)]
    short, long = (["paths", "--to", f"{rows},3", *steps] for rows in ("1e6", "1e12"))
    yield compared("a step that leans back, 10⁶ and 10¹² rows of 4", short, long)


def thin() -> Iterator[Row]:
    cells = 2000**2
    shapes = {"2000²": 2000, "1 column": cells, "8 columns": cells // 8, "1 row": 1, "8 rows": 8}
    grids: list[Path] = [
        inputs.text_grid(families.noise(0.9, 1, cells).reshape(rows, -1), f"{rows}.txt")
        for rows in shapes.values()
    ]
    for kind, flags in EVERY_KIND.items():
        square, *others = in_turn(*(Job([PLANKWALK, "cover", grid, *flags]) for grid in grids))
        times = [f"{timing(other)} ({other.seconds / square.seconds:.2f})" for other in others]
        yield {"Kind": kind, **dict(zip(shapes, [timing(square), *times], strict=True))}


def dense_memory() -> Iterator[Row]:
    for density in 0.97, 0.999:
        grid = inputs.text_grid(families.noise(density, SIDE))
        (every, peak), (one, _) = (
            with_peak("cover", grid, "--no-overlap", *threads)
            for threads in ([], ["--threads", "1"])
        )
        agree(every, one)
        yield {
            "Work": f"no-overlap, random-{density}",
            "1 thread": timing(one),
            "All threads": timing(every),
            "Bytes a cell": f"{peak / SIDE**2:.1f}",
        }
