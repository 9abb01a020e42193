// The limit for arithmetic: prints how many 64-bit additions a second one core does in registers.
#include <stdint.h>
#include <stdio.h>
#include <time.h>

// A vector wider than the CPU's own would be kept in memory.
#if defined(__AVX512F__)
#define LANES 8
#elif defined(__AVX2__)
#define LANES 4
#else
#define LANES 2
#endif

typedef uint64_t Vector __attribute__((vector_size(8 * LANES)));
enum { VECTORS = 8, ROUNDS = 1000000, TRIALS = 2000 };

int main(int argc, char **argv) {
    Vector sums[VECTORS];
    for (int index = 0; index < VECTORS; index++) sums[index] = (Vector){argc, index};
    // Other work on the same core can halve the rate, so the best of many short trials counts.
    clock_t least = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        clock_t start = clock();
        for (long round = 0; round < ROUNDS; round++) {
            for (int index = VECTORS - 1; index > 0; index--) sums[index] += sums[index - 1];
            sums[0] += sums[VECTORS - 1];
        }
        clock_t took = clock() - start;
        if (trial == 0 || took < least) least = took;
    }
    printf("%.0f\n", (double)ROUNDS * VECTORS * LANES * CLOCKS_PER_SEC / least);
    // The result is used, so that the loop is kept.
    uint64_t all = 0;
    for (int lane = 0; lane < LANES; lane++) all |= sums[0][lane];
    return all == 42;
}
