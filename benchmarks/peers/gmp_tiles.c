/* Down-and-right paths across a text grid, exactly, by GMP's mpz_add. The rolling row goes through
 * the grid in square tiles, so that the numbers in use stay in the cache.
 * cc -O3 -march=native gmp_tiles.c -lgmp */
#include "text_grid.h"
#include <gmp.h>

#ifndef TILE
#define TILE 32
#endif

static size_t min(size_t a, size_t b) { return a < b ? a : b; }

int main(int argc, char **argv) {
    TextGrid grid = map_text_grid(argc, argv);
    mpz_t *above = malloc(grid.cols * sizeof *above);
    mpz_t edge[TILE]; /* the counts just left of the tile */
    for (size_t col = 0; col < grid.cols; col++) mpz_init(above[col]);
    for (size_t row = 0; row < TILE; row++) mpz_init(edge[row]);
    mpz_set_ui(above[0], 1);

    for (size_t top = 0; top < grid.rows; top += TILE) {
        for (size_t row = 0; row < TILE; row++) mpz_set_ui(edge[row], 0);
        for (size_t first = 0; first < grid.cols; first += TILE) {
            size_t end = min(first + TILE, grid.cols);
            for (size_t row = top; row < min(top + TILE, grid.rows); row++) {
                const char *line = grid.cells + row * (grid.cols + 1);
                mpz_ptr left = edge[row - top];
                for (size_t col = first; col < end; left = above[col++]) {
                    if (line[col] == '.')
                        mpz_add(above[col], above[col], left);
                    else
                        mpz_set_ui(above[col], 0);
                }
                mpz_set(edge[row - top], left);
            }
        }
    }
    gmp_printf("%Zd\n", above[grid.cols - 1]);
    return 0;
}
