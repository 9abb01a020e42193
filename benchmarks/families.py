"""The benchmark's grids, made from seeds. A grid is a boolean array, true where marked."""

from collections.abc import Callable
from functools import partial

import numpy as np
import skimage.data
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage, sparse

Mask = NDArray[np.bool_]
SEED = 2226


def noise(density: float, side: int, cols: int | None = None) -> Mask:
    rng = np.random.default_rng(SEED)
    mask = np.empty((side, cols or side), dtype=bool)
    for row in mask:
        row[:] = rng.random(len(row), dtype=np.float32) < density
    return mask


def blobs(sigma: float, share: float, side: int) -> Mask:
    field = np.random.default_rng(SEED).standard_normal((side, side), dtype=np.float32)
    smooth = ndimage.gaussian_filter(field, sigma)
    return np.asarray(smooth < np.quantile(smooth, share))


def maze(side: int) -> Mask:
    """The corridors of a perfect maze: a random spanning tree of the rooms."""
    rooms = (side + 1) // 2
    index = np.arange(rooms * rooms).reshape(rooms, rooms)
    first = np.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
    second = np.concatenate([index[:, 1:].ravel(), index[1:].ravel()])
    weights = 1 + np.random.default_rng(SEED).random(len(first))
    doors = sparse.coo_array((weights, (first, second)), shape=(index.size, index.size))
    tree = sparse.csgraph.minimum_spanning_tree(doors).tocoo()
    mask = np.zeros((side, side), dtype=bool)
    mask[::2, ::2] = True
    mask[tree.row // rooms + tree.col // rooms, tree.row % rooms + tree.col % rooms] = True
    return mask


def radius(side: int) -> NDArray[np.float64]:
    offsets = np.arange(side) - (side - 1) / 2
    return np.asarray(np.hypot(offsets[:, None], offsets))


def disc(side: int) -> Mask:
    return radius(side) < side / 2


def rings(side: int) -> Mask:
    return np.asarray(radius(side) // 20 % 2 == 0)


def picture(name: str, dithered: bool, side: int) -> Mask:
    """The dark pixels of one of scikit-image's sample pictures, enlarged."""
    grey = Image.fromarray(getattr(skimage.data, name)())
    grey = grey.resize((side, side), Image.Resampling.BICUBIC)
    dither = Image.Dither.FLOYDSTEINBERG if dithered else Image.Dither.NONE
    return ~np.asarray(grey.convert("1", dither=dither), dtype=np.bool_)


def bricks(side: int) -> Mask:
    """Diagonal bands whose runs are all three cells long: very many runs, and no leaf."""
    rows, cols = np.ogrid[:side, :side]
    return np.asarray((rows + cols) % 5 < 3)


def slope(side: int) -> Mask:
    """Noise with surplus row runs in its left half and surplus column runs in its right half,
    so that augmenting paths must cross the whole grid."""
    rng = np.random.default_rng(SEED)
    mask = noise(0.9, side)
    wider = rng.random((side, side), dtype=np.float32) < 0.03
    half = side // 2
    mask[1:, :half] &= mask[:-1, :half] | ~wider[1:, :half]
    mask[:, half + 1 :] &= mask[:, half:-1] | ~wider[:, half + 1 :]
    return mask


def pinholes(side: int) -> Mask:
    """A staircase with scattered holes: long runs, of whose crossings only a few are useful."""
    return np.tril(noise(0.9995, side))


def strip(side: int) -> Mask:
    """As many cells as the square, in eight rows."""
    return noise(0.9, 8, side * side // 8)


def defects(side: int) -> Mask:
    """A regular pattern of holes with a few cells flipped, which leaves few and long augmenting
    paths."""
    rows, cols = np.ogrid[:side, :side]
    return np.asarray(((rows + 2 * cols) % 5 != 0) ^ noise(0.0005, side))


def sieve(side: int) -> Mask:
    """A hole at every third row and column, with a few cells flipped, which makes long chords."""
    mask = np.ones((side, side), dtype=bool)
    mask[1::3, 1::3] = False
    return mask ^ noise(0.0005, side)


Family = Callable[[int], Mask]

HARD: dict[str, Family] = {
    **{f"random-{density}": partial(noise, density) for density in (0.8, 0.9, 0.97, 0.995)},
    "blobs-4": partial(blobs, 4, 0.75),
    "blobs-16": partial(blobs, 16, 0.5),
    "photo-dithered": partial(picture, "camera", True),
    "page-dithered": partial(picture, "page", True),
}
OTHER: dict[str, Family] = {
    **{f"random-{density}": partial(noise, density) for density in (0.3, 0.5, 0.6, 0.7)},
    "maze": maze,
    "disc": disc,
    "rings": rings,
    "photo": partial(picture, "camera", False),
    "page": partial(picture, "page", False),
}
HOSTILE: dict[str, Family] = {
    "bricks": bricks,
    "slope": slope,
    "pinholes": pinholes,
    "strip": strip,
}
ALL = HARD | OTHER | HOSTILE
