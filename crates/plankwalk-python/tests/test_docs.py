import doctest
import inspect
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import plankwalk

ROOT = Path(__file__).resolve().parents[3]


@pytest.mark.parametrize("name", ["", *plankwalk.__all__])
def test_docstring_examples(name):
    item = getattr(plankwalk, name) if name else plankwalk
    assert inspect.getdoc(item)
    finder = doctest.DocTestFinder(recurse=bool(name))
    runner = doctest.DocTestRunner()
    for test in finder.find(item, name, module=False, globs={"plankwalk": plankwalk, "np": np}):
        runner.run(test)
    assert runner.failures == 0
    assert runner.tries > 0 or name in ("Rejection", "Matching")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_manual_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / page).read_text().replace("\n```", "\n\n```")
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert results.failed == 0 < results.attempted


def test_a_batch_on_a_dask_cluster(tmp_path):
    for side in 2, 3, 5:
        (tmp_path / f"{side}.txt").write_text(("*" * side + "\n") * side)
    files = sorted(tmp_path.iterdir())
    command = [sys.executable, ROOT / "examples" / "dask_batch.py", *files]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert output.splitlines() == [f"{file}: {file.stem} planks" for file in files]
