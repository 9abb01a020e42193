"""Loads plankwalk's boxes into the pymunk physics engine, and slides a crate along a floor.

Usage: python slide.py BOXES.json, as `plankwalk boxes cave.tmx --layer ground -o` writes it.
"""

import json
import sys
from pathlib import Path

import pymunk

space = pymunk.Space()
space.gravity = 0, 900  # As in the map, y grows downwards.

level = json.loads(Path(sys.argv[1]).read_text())["levels"][0]
for group in level["groups"]:
    for box in group["boxes"]:
        left, top = box["x"], box["y"]
        right, bottom = left + box["width"], top + box["height"]
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        space.add(pymunk.Poly(space.static_body, corners))

# A crate that cannot tip over, on the floor at the cave's left. Nothing has friction.
crate = pymunk.Body(mass=1, moment=float("inf"))
crate.position, crate.velocity = (56, 154), (50, 0)
space.add(crate, pymunk.Poly.create_box(crate, (12, 12)))
for _ in range(60):
    space.step(1 / 60)

x, y = crate.position
print(f"After a second the crate is at {x:.0f},{y:.0f}, and its speed is {crate.velocity.x:.0f}.")
