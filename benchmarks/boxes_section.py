"""From real levels to their colliders, against a library that only loads the levels."""

import os
from collections.abc import Iterator
from pathlib import Path

from measure import ROOT, python_peer, race
from table import Row, against, timing


def boxes() -> Iterator[Row]:
    corpus = Path(os.environ.get("PLANKWALK_CORPUS", ROOT.parent / "shared" / "corpus"))
    maps = sorted((corpus / "levels" / "hawkthorne").glob("*.tmx"))
    if not maps:
        raise FileNotFoundError(f"{corpus} has no Hawkthorne maps; set PLANKWALK_CORPUS")
    for title, options in ("one group", []), ("a group for each value", ["--by", "value"]):
        arguments = ["boxes", *map(str, maps), "--layer", "collision", *options]
        ours, [loading] = race(arguments, python_peer("load_maps.py", *maps))
        yield {
            "Job": f"{len(maps)} maps, {title}",
            "Boxes": f"{int(ours.one.output or 0):,}",
            "pytmx, loading only": timing(loading),
            **against(ours, loading),
        }
