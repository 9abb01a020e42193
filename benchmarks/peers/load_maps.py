"""Loads Tiled maps with pytmx, without their pictures. Python's start and the import are not timed.

Usage: python load_maps.py MAP.tmx...
"""

import sys
import time

import pytmx

start = time.perf_counter()
maps = [pytmx.TiledMap(file) for file in sys.argv[1:]]
print(time.perf_counter() - start, file=sys.stderr)
print(len(maps))
