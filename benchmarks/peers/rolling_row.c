/* Down-and-right paths across a text grid, modulo 10^9 + 7, by one branch-free rolling row.
 * cc -O3 -march=native rolling_row.c */
#include "text_grid.h"
#include <stdint.h>

#define MODULUS 1000000007u

int main(int argc, char **argv) {
    TextGrid grid = map_text_grid(argc, argv);
    uint32_t *paths = calloc(grid.cols, sizeof *paths);
    paths[0] = 1;
    for (size_t row = 0; row < grid.rows; row++) {
        const char *line = grid.cells + row * (grid.cols + 1);
        uint32_t left = 0;
        for (size_t col = 0; col < grid.cols; col++) {
            uint32_t sum = left + paths[col];
            sum = sum >= MODULUS ? sum - MODULUS : sum;
            paths[col] = left = sum & -(uint32_t)(line[col] == '.');
        }
    }
    printf("%u\n", paths[grid.cols - 1]);
    return 0;
}
