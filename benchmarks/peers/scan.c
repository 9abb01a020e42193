// The limit for reading: maps a text grid and loads each cache line once. Usage: scan FILE
#include "text_grid.h"

int main(int argc, char **argv) {
    TextGrid grid = map_text_grid(argc, argv);
    unsigned char all = 0;
    for (size_t row = 0; row < grid.rows; row++) {
        const char *cells = grid.cells + row * (grid.cols + 1);
        for (size_t col = 0; col < grid.cols; col += 64) {
            __builtin_prefetch(cells + col + 4096);
            all |= cells[col];
        }
    }
    printf("%d\n", all);
    return 0;
}
