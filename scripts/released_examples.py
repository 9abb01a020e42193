"""Runs the Rust and Python examples of an earlier release, whose source is in the folder given,
on today's crates and package."""

import ast
import doctest
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import plankwalk

ROOT = Path(__file__).resolve().parent.parent
CRATES = ["plankwalk", "plankwalk_formats", "plankwalk_cli"]
# These were hidden from the docs, and so never promised.
HIDDEN = {"trace", "explain", "judge"}


def rust_examples(release: Path) -> Iterator[str]:
    for file in sorted(release.glob("crates/*/src/**/*.rs")):
        if not HIDDEN & set(file.relative_to(release).parts):
            docs = "".join(re.findall(r"^ *//[/!] ?(.*\n)", file.read_text(), re.MULTILINE))
            blocks = re.findall(r"^```(\w*)\n(.*?)^```$", docs, re.MULTILINE | re.DOTALL)
            yield from (code for language, code in blocks if language in ("", "rust"))
    for file in release.glob("crates/*/examples/*.rs"):
        yield file.read_text()


def run_rust(release: Path) -> None:
    examples = list(rust_examples(release))
    assert examples, "the release has no Rust example"
    page = release / "examples.md"
    page.write_text("".join(f"```rust\n{code}```\n\n" for code in examples))
    build = ["cargo", "test", "--locked", "--workspace", "--no-run", "--message-format", "json"]
    command = ["rustdoc", "--test", str(page), "--edition", "2024", "--test-args", "--quiet"]
    for line in subprocess.check_output(build, cwd=ROOT, text=True).splitlines():
        message = json.loads(line)
        name = message.get("target", {}).get("name")
        for file in message.get("filenames", []):
            if name in CRATES and file.endswith(".rlib"):
                command += ["--extern", f"{name}={file}", "-L", str(Path(file).parent)]
    subprocess.run(command, check=True)


def python_examples(release: Path) -> Iterator[tuple[str, str]]:
    for page in "README.md", "docs/python.md":
        yield page, (release / page).read_text().replace("\n```", "\n\n```")
    for file in release.glob("crates/plankwalk-python/python/plankwalk/*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                yield file.name, ast.get_docstring(node) or ""


def run_python(release: Path) -> None:
    os.chdir(release)
    runner = doctest.DocTestRunner()
    for name, text in python_examples(release):
        names = {"plankwalk": plankwalk, "np": np}
        runner.run(doctest.DocTestParser().get_doctest(text, names, name, name, 0))
    print(f"python: {runner.tries - runner.failures} passed, {runner.failures} failed")
    if runner.failures or not runner.tries:
        sys.exit(1)


if __name__ == "__main__":
    run_rust(Path(sys.argv[1]))
    run_python(Path(sys.argv[1]))
