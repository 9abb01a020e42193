import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import plankwalk

ROCKET = Path(__file__).resolve().parents[3] / "examples" / "rocket.png"


def command(*arguments):
    return subprocess.check_output([sys.executable, "-m", "plankwalk", *arguments, ROCKET, "-q"])


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        (
            "--width 4cm --pen-width 2mm --no-overlap",
            {"width": 40, "pen_width": 2, "overlap": False},
        ),
        ("--join corner --cell-size 2 --crop", {"join": "corner", "cell_size": 2, "crop": True}),
        ("--overpaint --order best --pens 3", {"overpaint": True, "order": "best", "pens": 3}),
    ],
)
def test_a_plot_is_the_command_lines(flags, options):
    plot = plankwalk.plot(Image.open(ROCKET), **options)
    for format in "text", "json", "svg", "dxf", "png", "html":
        assert plot.to_bytes(format) == command("plot", *flags.split(), "--format", format)
    written = json.loads(plot.to_bytes("json"))
    for key in written.keys() - {"version", "problem", "pens"}:
        assert getattr(plot, key) == pytest.approx(written[key], abs=1e-3), key
    for pen, fields in zip(plot.pens, written["pens"], strict=True):
        assert [line.tolist() for line in pen.lines] == fields.pop("lines")
        assert {key: getattr(pen, key) for key in fields} == pytest.approx(fields, abs=1e-3)
    assert pickle.loads(pickle.dumps(plot)).to_bytes("svg") == plot.to_bytes("svg")


@pytest.mark.parametrize("order", ["best", "light-first"])
def test_a_covers_orders_and_formats_are_the_command_lines(order):
    cover = plankwalk.cover(Image.open(ROCKET), each_value=True, overpaint=True, order=order)
    flags = ["cover", "--each-value", "--overpaint", "--order", order, "--format"]
    assert cover.to_bytes("svg", compact=True) == command(*flags, "svg", "--compact")
    assert cover.to_bytes("dxf", cell_size=3) == command(*flags, "dxf", "--cell-size", "3")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"width": 5, "cell_size": 1}, "not both"),
        ({"width": -5}, "the width"),
        ({"pen_width": float("nan")}, "pen width"),
        ({"join": "diagonal"}, "none, edge or corner"),
        ({"order": "light-first"}, "no colour"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        plankwalk.plot(["rb"], **options)


def test_too_many_colours_and_a_misfit_pen():
    with pytest.raises(ValueError, match="pens="):
        plankwalk.plot(np.arange(1, 301).reshape(10, 30))
    with pytest.warns(UserWarning, match="much wider"):
        plankwalk.plot(["rb"], pen_width=3)
