"""Fails unless each Cargo feature of the first manifest turns on the same features in the second.
rustdoc's JSON, which cargo-semver-checks compares, says nothing of them."""

import sys
import tomllib
from pathlib import Path


def features(manifest: str) -> dict[str, set[str]]:
    table = tomllib.loads(Path(manifest).read_text()).get("features", {})
    return {name: set(enabled) & set(table) for name, enabled in table.items()}


if __name__ == "__main__":
    released, current = features(sys.argv[1]), features(sys.argv[2])
    for name, enabled in released.items():
        if name not in current or current[name] & set(released) != enabled:
            sys.exit(f"{sys.argv[2]}: the feature {name} is gone, or turns on other features")
