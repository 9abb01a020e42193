"""Times `plankwalk.cover` on the array in a .npy file: prints the count, then the seconds."""

import sys
import time

import numpy as np
import plankwalk

if __name__ == "__main__":
    mask = np.load(sys.argv[1])
    start = time.perf_counter()
    count = plankwalk.cover(mask).count
    print(time.perf_counter() - start, file=sys.stderr)
    print(count)
