"""Covers a batch of rasters on a Dask cluster. Usage: python dask_batch.py FILE...

It starts a cluster on this machine. For more machines, give `Client` a scheduler's address
instead; each worker needs plankwalk, and must be able to read the files.
"""

import sys

from distributed import Client, LocalCluster

import plankwalk


def solve(file: str) -> plankwalk.Cover:
    # Dask keeps every core busy with rasters of its own.
    return plankwalk.cover(plankwalk.read(file), threads=1)


def main(files: list[str]) -> None:
    with (
        LocalCluster(host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        covers = client.gather(client.map(solve, files))
    for file, cover in zip(files, covers, strict=True):
        print(f"{file}: {cover.count} planks")


if __name__ == "__main__":
    main(sys.argv[1:])
