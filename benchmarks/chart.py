"""Draws the chart of the cover families."""

from pathlib import Path
from typing import NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter


class Bar(NamedTuple):
    """Seconds on one family."""

    family: str
    one_thread: float
    all_threads: float
    fastest_peer: float


def draw(bars: list[Bar], path: Path) -> None:
    figure = Figure(figsize=(8, 1.2 + 0.28 * len(bars)), layout="constrained")
    axes = figure.subplots()
    names, one_thread, all_threads, peer = zip(*bars, strict=True)
    axes.hlines(names, all_threads, peer, color="0.85", zorder=0)
    axes.plot(all_threads, names, "o", color="#0b5394", label="plankwalk, all threads")
    axes.plot(one_thread, names, "|", color="#0b5394", markersize=9, label="one thread")
    axes.plot(peer, names, "s", color="#b45f06", label="fastest of igraph, SciPy and BTF")
    axes.set(xscale="log", xlabel="seconds for the fewest planks on 16 million cells")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "plankwalk"}):
        figure.savefig(path, metadata={"Date": None})
