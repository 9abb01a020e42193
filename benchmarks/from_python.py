"""Times the Python package. Usage: from_python.py MASK.npy [count]

Prints the count, and on standard error the seconds that the call took.
"""

import sys
import time

import numpy as np

import plankwalk

if __name__ == "__main__":
    mask = np.load(sys.argv[1])
    start = time.perf_counter()
    count = plankwalk.count_pieces(mask) if "count" in sys.argv[2:] else plankwalk.cover(mask).count
    print(time.perf_counter() - start, file=sys.stderr)
    print(count)
