"""Loads Tiled maps with pytmx, without their pictures. Python's start and the import are not timed.

Usage: python load_maps.py MAP.tmx...
"""

import sys
import time

import pytmx

start = time.perf_counter()
# Some maps give an object a property with the name of an attribute, which pytmx else refuses.
maps = [pytmx.TiledMap(file, allow_duplicate_names=True) for file in sys.argv[1:]]
print(time.perf_counter() - start, file=sys.stderr)
print(len(maps))
