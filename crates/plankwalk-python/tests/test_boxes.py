import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import numpy as np
import pytest

import plankwalk

ROOT = Path(__file__).resolve().parents[3]
CAVE = ROOT / "examples" / "cave.tmx"
pytestmark = pytest.mark.filterwarnings("ignore:.*left out 2 tiles")


def test_groups_cover_their_own_tiles():
    with pytest.warns(UserWarning, match="left out 2 tiles"):
        result = plankwalk.boxes(CAVE, layer="ground", by="class", rows_only="platform")
    (level,) = pickle.loads(pickle.dumps(result.levels))
    assert [group.name for group in level.groups] == ["platform", "rock", "slime"]
    assert level.partial.tolist() == [[192, 128, 5], [176, 144, 5]]
    for group, values in zip(level.groups, [3, "1-2", "cave:3"], strict=True):
        painted = np.zeros((12, 24), dtype=int)
        for x, y, width, height in (group.boxes // 16).astype(int):
            painted[y : y + height, x : x + width] += 1
        tiles = plankwalk.read(CAVE, layer="ground", mark=values).marked
        assert (painted == tiles).all()
        assert group.count == plankwalk.cover(tiles, shape="rect").count


@pytest.mark.parametrize("outline", [False, True])
def test_the_json_fits_the_schema(outline):
    result = plankwalk.boxes(CAVE, CAVE.read_bytes(), layer="ground", outline=outline, chunk=(8, 8))
    schema = json.loads((ROOT / "docs" / "result.schema.json").read_text())
    jsonschema.validate(json.loads(result.to_bytes("json")), schema)
    assert result.count == 2 * result.levels[0].count > 0


def test_write_and_check(tmp_path):
    real, link = Path(shutil.copy(CAVE, tmp_path)), tmp_path / "link.tmx"
    real.chmod(0o640)
    link.symlink_to(real)
    checked = plankwalk.boxes(link, layer="ground", check=True)
    assert checked.changed and real.read_bytes() == CAVE.read_bytes()
    assert plankwalk.boxes(link, layer="ground", write=True).changed
    assert real.read_bytes() == checked.maps[0] and real.stat().st_mode & 0o777 == 0o640
    assert link.is_symlink() and len(list(tmp_path.iterdir())) == 2
    assert not plankwalk.boxes(link, layer="ground", check=True).changed


def test_errors_name_the_keywords():
    with pytest.raises(ValueError, match=r'layer=: "ground", "torches"'):
        plankwalk.boxes(CAVE)
    with pytest.raises(ValueError, match="names of files"):
        plankwalk.boxes(CAVE.read_bytes(), layer="ground", write=True)


def test_a_crate_slides_in_a_physics_engine(tmp_path):
    file = tmp_path / "boxes.json"
    file.write_bytes(plankwalk.boxes(CAVE, layer="ground").to_bytes("json"))
    command = [sys.executable, ROOT / "examples" / "slide.py", file]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert output == "After a second the crate is at 106,154, and its speed is 50.\n"
    assert output in (ROOT / "docs" / "collision-boxes.md").read_text()
