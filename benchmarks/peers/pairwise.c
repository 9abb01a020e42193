/* Counts right-and-down paths modulo 10^9 + 7 by the textbook loop over pairs of blocks.
 *
 * Usage: pairwise TO_ROW TO_COL BLOCKS_FILE, with one 0-based "ROW,COL" a line. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MODULUS 1000000007u

typedef struct {
    int row, col;
} Cell;

static uint32_t *factorials, *inverses;

static void *checked(void *memory) {
    if (!memory) {
        perror("pairwise");
        exit(2);
    }
    return memory;
}

static uint32_t multiply(uint64_t a, uint64_t b) { return a * b % MODULUS; }

static uint32_t invert(uint32_t base) {
    uint32_t result = 1;
    for (uint32_t exponent = MODULUS - 2; exponent; exponent /= 2) {
        if (exponent % 2) result = multiply(result, base);
        base = multiply(base, base);
    }
    return result;
}

static void make_tables(int last) {
    factorials = checked(malloc((last + 1) * sizeof *factorials));
    inverses = checked(malloc((last + 1) * sizeof *inverses));
    factorials[0] = 1;
    for (int n = 1; n <= last; n++) factorials[n] = multiply(factorials[n - 1], n);
    inverses[last] = invert(factorials[last]);
    for (int n = last; n > 0; n--) inverses[n - 1] = multiply(inverses[n], n);
}

static uint32_t open_paths(int rows, int cols) {
    return multiply(multiply(factorials[rows + cols], inverses[rows]), inverses[cols]);
}

static int by_row_then_col(const void *left, const void *right) {
    const Cell *a = left, *b = right;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

/* The blocks inside the rectangle, in order, and then the target. */
static Cell *read_cells(const char *path, Cell target, size_t *count) {
    FILE *file = checked(fopen(path, "r"));
    size_t room = 1024;
    Cell *cells = checked(malloc(room * sizeof *cells)), cell;
    *count = 0;
    while (fscanf(file, "%d,%d", &cell.row, &cell.col) == 2) {
        if (cell.row <= target.row && cell.col <= target.col) cells[(*count)++] = cell;
        if (*count == room) cells = checked(realloc(cells, (room *= 2) * sizeof *cells));
    }
    fclose(file);
    qsort(cells, *count, sizeof *cells, by_row_then_col);
    cells[(*count)++] = target;
    return cells;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: pairwise TO_ROW TO_COL BLOCKS_FILE\n", stderr);
        return 2;
    }
    Cell target = {atoi(argv[1]), atoi(argv[2])};
    size_t count;
    Cell *cells = read_cells(argv[3], target, &count);
    make_tables(target.row + target.col);

    /* The paths that reach a cell before any other block. A repeated cell gets none. */
    uint32_t *first_hits = checked(malloc(count * sizeof *first_hits));
    for (size_t i = 0; i < count; i++) {
        uint64_t blocked = 0;
        for (size_t j = 0; j < i; j++) {
            int rows = cells[i].row - cells[j].row, cols = cells[i].col - cells[j].col;
            if (cols >= 0) blocked += multiply(first_hits[j], open_paths(rows, cols));
        }
        uint32_t all = open_paths(cells[i].row, cells[i].col);
        first_hits[i] = (all + MODULUS - blocked % MODULUS) % MODULUS;
    }
    printf("%u\n", first_hits[count - 1]);
    return 0;
}
