"""The Catalan number of N, from gmpy2's binomial. Usage: catalan_gmpy2.py N

Prints it, and on standard error the seconds that it took without start-up.
"""

import sys
import time

from gmpy2 import comb, divexact

if __name__ == "__main__":
    n = int(sys.argv[1])
    start = time.perf_counter()
    print(divexact(comb(2 * n, n), n + 1).digits(), flush=True)
    print(f"{time.perf_counter() - start:.6f}", file=sys.stderr)
