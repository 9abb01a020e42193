"""The benchmark's sections for `plot` and `--compact`. Each yields the rows of one table."""

import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import segno
from PIL import Image

import families
import inputs
from measure import PLANKWALK, WORK, Job, in_turn, run
from plotter_model import draw
from table import Row, timing

PENS = 6
WAYS = {
    "`--join edge`": ["--join", "edge"],
    "`--join corner`": ["--join", "corner"],
    "Both, `--overpaint`": ["--join", "corner", "--overpaint"],
}
OUR_FIRST_CENTRE = 0.5 + 0.5j


def sprites() -> Iterator[tuple[str, Path]]:
    """The corpus's sprites, reduced by Pillow, so that both programs get the same picture."""
    folder = Path(os.environ["PLANKWALK_CORPUS"], "rasters", "sprites")
    for file in sorted(folder.glob("*.png")):
        rgba = np.array(Image.open(file).convert("RGBA"))
        is_inked = rgba[..., 3] == 255
        colours = Image.fromarray(rgba[is_inked][np.newaxis, :, :3]).quantize(PENS)
        rgba[is_inked] = np.array(colours.convert("RGBA"))[0]
        rgba[~is_inked] = 0
        Image.fromarray(rgba).save(WORK / "sprite.png")
        yield f"{file.stem.split('_')[0]}, {is_inked.sum():,} cells", WORK / "sprite.png"


def plotting() -> Iterator[Row]:
    ours, theirs = WORK / "ours.svg", WORK / "theirs.svg"
    vpype = Path(sys.executable).with_name("vpype")
    totals = np.zeros(1 + len(WAYS))
    for name, picture in sprites():
        snake = ["pixelart", "--mode", "snake", "--pen-width", "1mm", str(picture), "linesort"]
        # With no page size, vpype would move the drawing to the corner.
        by_peer = Job([vpype, *snake, "write", "--page-size", "1mx1m", theirs])
        peer_time = run(by_peer)
        [our_time] = in_turn(Job([PLANKWALK, "plot", picture, "-o", ours]))
        drawings = [draw(theirs, 0)]
        for flags in WAYS.values():
            run(Job([PLANKWALK, "plot", picture, *flags, "-o", ours]))
            drawings.append(draw(ours, OUR_FIRST_CENTRE))
            assert drawings[-1].cells == drawings[0].cells, "the two pictures differ"
        minutes = [drawing.minutes for drawing in drawings]
        totals += minutes
        speed = f"{timing(our_time)} ({peer_time.seconds / our_time.seconds:.0f}×)"
        yield drawing_times(name, minutes) | {"Peer runs": timing(peer_time), "Ours runs": speed}
    blank = {"Peer runs": "", "Ours runs": ""}
    yield drawing_times("all four", totals.tolist()) | blank
    large = run(Job([PLANKWALK, "plot", inputs.sprite_sheet(1024, PENS), "-o", ours]))
    row = {"Picture": "1024², speckled", "Peer": ""} | dict.fromkeys(WAYS, "")
    yield row | blank | {"Ours runs": timing(large)}


def drawing_times(name: str, minutes: list[float]) -> Row:
    peer, *ours = minutes
    shares = (f"{each:.1f} min ({each / peer:.2f})" for each in ours)
    return {"Picture": name, "Peer": f"{peer:.1f} min"} | dict(zip(WAYS, shares, strict=True))


def compact() -> Iterator[Row]:
    rng = np.random.default_rng(families.SEED)
    # As many bytes as each version holds at the middle level of correction.
    for version, length in {1: 14, 3: 42, 6: 106, 13: 331, 25: 997, 40: 2331}.items():
        code, tersest = segno.make(rng.bytes(length), version=version, error="M"), io.BytesIO()
        code.save(str(WORK / "qr.png"))
        code.save(
            tersest, "svg", xmldecl=False, nl=False, omitsize=True, svgclass=None, lineclass=None
        )
        run(Job([PLANKWALK, "cover", WORK / "qr.png", "--compact", "-o", WORK / "qr.svg"]))
        ours, theirs = (WORK / "qr.svg").stat().st_size, tersest.tell()
        yield {
            "QR version": str(version),
            "segno": f"{theirs:,} bytes",
            "`--compact`": f"{ours:,} bytes ({ours / theirs:.2f})",
        }
