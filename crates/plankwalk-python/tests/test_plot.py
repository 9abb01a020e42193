import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter, label

import plankwalk

ROCKET = Path(__file__).resolve().parents[3] / "examples" / "rocket.png"
PORTRAIT = ROCKET.with_name("portrait.jpg")
RED = "#d1361f"

pytestmark = pytest.mark.filterwarnings("ignore:the picture")


def command(*arguments, picture=ROCKET):
    return subprocess.check_output([sys.executable, "-m", "plankwalk", *arguments, picture, "-q"])


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        (
            "--width 4cm --pen-width 2mm --no-overlap",
            {"width": 40, "pen_width": 2, "overlap": False},
        ),
        (
            "--page 3x2in --margin 0 --palette black,#f00 --lift-time 1s --draw-speed 4cm/s",
            {
                "page": "76.2x50.8",
                "margin": 0,
                "palette": "#000,red",
                "lift_time": 1,
                "draw_speed": "40",
            },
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
        ({"width": -5}, "width: give a positive"),
        ({"pen_width": float("nan")}, "pen_width"),
        ({"join": "diagonal"}, "none, edge or corner"),
        ({"order": "light-first"}, "no colour"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        plankwalk.plot(["rb"], **options)


def test_too_many_values():
    with pytest.raises(ValueError, match="256 pens"):
        plankwalk.plot(np.arange(1, 301).reshape(10, 30))


def inked(plot):
    """The paper, with a pixel for each cell."""
    paper = Image.new("RGB", (plot.cols, plot.rows), "white")
    for pen in plot.pens:
        for line in pen.lines:
            points = [(col, row) for row, col in line.tolist()]
            ImageDraw.Draw(paper).line(points + points[-1:], pen.value)
    return np.asarray(paper)


def tone_error(plot, picture):
    wanted = np.asarray(picture.convert("RGB").resize((plot.cols, plot.rows))) / 255
    return np.abs(gaussian_filter(inked(plot) / 255 - wanted, (3, 3, 0))).mean()


def logo(ground):
    """A red disc on the left and a black ring on the right, with soft edges."""
    picture = Image.new("RGBA", (1200, 750), ground)
    ImageDraw.Draw(picture).ellipse((50, 50, 550, 550), RED)
    ImageDraw.Draw(picture).ellipse((700, 100, 1100, 500), outline="black", width=50)
    return picture.reduce(5)


@pytest.mark.parametrize("options", [{}, {"pens": 1}, {"palette": "black,white"}])
def test_white_takes_no_pen(options):
    square = np.pad(
        np.zeros((20, 20, 3), np.uint8), [(10, 10), (10, 10), (0, 0)], constant_values=255
    )
    plot = plankwalk.plot(square, **options)
    assert [pen.value for pen in plot.pens] == ["#000000"] and np.array_equal(inked(plot), square)
    assert [pen.value for pen in plankwalk.plot(square, background="#000").pens] == ["#ffffff"]
    assert plankwalk.plot(square, crop=True, **options).cols == 20


@pytest.mark.parametrize(
    ("ground", "options"),
    [
        ("white", {"width": "4cm"}),
        ("#00000000", {"pens": 2, "width": "19cm"}),
        ("white", {"palette": ["black", RED, "grey"], "width": "19cm"}),
        ("#f0ece0", {"palette": ["black", RED]}),
    ],
)
def test_a_logo_has_no_halo(ground, options):
    plot = plankwalk.plot(logo(ground), **options)
    assert [pen.value for pen in plot.pens] == [RED, "#000000"]
    paper = inked(plot)
    is_red, is_black = paper[..., 0] != paper[..., 2], paper[..., 0] == 0
    assert not is_red[:, plot.cols // 2 :].any() and not is_black[:, : plot.cols // 2].any()
    assert is_red.mean() == pytest.approx(np.pi * 250**2 / 900_000, rel=0.04)
    assert is_black.mean() == pytest.approx(np.pi * (200**2 - 150**2) / 900_000, rel=0.12)


@pytest.mark.parametrize("options", [{"width": 50, "pen_width": 0.5}, {"pixel_size": 4}])
def test_thin_lines_survive_unbroken(options):
    picture = Image.new("L", (400, 400), 255)
    for start in range(10, 300, 31):
        ImageDraw.Draw(picture).line((start, 0, start + start // 3, 399), 0)
    paper = inked(plankwalk.plot(picture, **options))[..., 0]
    assert paper.shape == (100, 100) and label(paper == 0)[1] == 10 and (paper == 0).mean() < 0.17


def test_a_scans_paper_stays_bare_in_uneven_light():
    picture = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(picture).ellipse((30, 30, 270, 270), outline=110, width=2)
    noise = np.random.default_rng(1).normal(0, 2, (300, 300))
    scan = np.asarray(picture) * np.linspace(0.5, 0.9, 300) + noise
    is_inked = inked(plankwalk.plot(Image.fromarray(scan.astype(np.uint8)), width=100))[..., 0] == 0
    assert label(is_inked)[1] == 1 and 0.01 < is_inked.mean() < 0.03


def test_an_enlarged_sprite_is_filled_and_keeps_its_edges():
    large = Image.open(ROCKET).resize((160, 200), Image.Resampling.NEAREST)
    assert str(plankwalk.plot(large, pixel_size=10)) == str(plankwalk.plot(ROCKET))
    plot = plankwalk.plot(ROCKET, width="96mm", pen_width="0.5mm")
    assert np.array_equal(inked(plot), inked(plankwalk.plot(ROCKET)).repeat(12, 0).repeat(12, 1))


def test_a_dither_that_is_finer_than_the_pen_keeps_its_tones():
    ramp = Image.linear_gradient("L").resize((600, 600))
    assert tone_error(plankwalk.plot(ramp.convert("1"), width=100), ramp) < 0.03


def test_grey_is_shaded_in_black_and_not_in_every_colour():
    plot = plankwalk.plot(Image.linear_gradient("L"), palette=["black", RED, "#1f5fd1", "gold"])
    assert [pen.value for pen in plot.pens] == ["#000000"]


def test_an_array_of_greys_is_a_picture_and_one_of_labels_is_not():
    ramp = Image.linear_gradient("L").resize((60, 60))
    assert str(plankwalk.plot(np.asarray(ramp))) == str(plankwalk.plot(ramp))
    labels = np.array([[0, 255, 255]], np.uint8)
    assert plankwalk.plot(labels).pens[0].value == "255"
    assert inked(plankwalk.plot(labels, pens=1))[..., 0].tolist() == labels.tolist()


@pytest.mark.parametrize("scale", [np.uint8(1), np.float32(1 / 255), 1 / 255])
def test_the_command_and_python_draw_a_grey_array_as_its_picture(tmp_path, scale):
    ramp = Image.linear_gradient("L").resize((60, 60))
    np.save(tmp_path / "ramp.npy", greys := np.asarray(ramp) * scale)
    svg = plankwalk.plot(ramp).to_bytes("svg")
    assert plankwalk.plot(greys).to_bytes("svg") == svg
    assert command("plot", "--format", "svg", picture=tmp_path / "ramp.npy") == svg


def test_many_labels_each_take_a_pen():
    labels = np.arange(20).reshape(4, 5)
    assert len(plankwalk.plot(labels, background=0).pens) == 19
    assert len(plankwalk.plot(labels.astype(np.uint8), background=0).pens) == 19
    assert len(plankwalk.plot(labels + 1).pens) == len(plankwalk.plot(labels + 1.0).pens) == 20


def test_a_dark_picture_keeps_its_tones():
    ramp = Image.fromarray(np.tile(np.arange(0, 128, 2, dtype=np.uint8), (32, 1)))
    assert tone_error(plankwalk.plot(ramp, palette="black"), ramp) < 0.04
    assert not inked(plankwalk.plot(ramp, palette="black", tone="flat")).any()


def test_strokes_take_a_quarter_of_the_time_of_dots():
    photograph = Image.open(PORTRAIT).convert("L").resize((380, 380), Image.Resampling.LANCZOS)
    strokes, dots = (
        plankwalk.plot(it, cell_size=0.5) for it in (photograph, photograph.convert("1"))
    )
    assert strokes.seconds < 0.25 * dots.seconds


@pytest.mark.parametrize(("mode", "pens", "error"), [("L", 1, 0.025), ("RGB", 4, 0.035)])
def test_a_photograph_is_shaded_on_a4_by_long_strokes(mode, pens, error):
    photograph = Image.open(PORTRAIT).convert(mode)
    with pytest.warns(UserWarning, match="palette="):
        plot = plankwalk.plot(photograph, pen_width=0.5)
    assert (plot.page, plot.origin, plot.cols) == ((210, 297), (10, 53.5), 380)
    assert len(plot.pens) == pens and tone_error(plot, photograph) < error
    assert sum(pen.ink for pen in plot.pens) / plot.count > 12
