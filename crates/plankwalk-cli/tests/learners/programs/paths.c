/* cses1638, dp-h, cses1078, dp-y or cf559c, chosen with -D. */
#include "common.h"

enum { MODULUS = 1000000007 };

static long long on_field(int rows, int cols, const char *symbols, int open_ends) {
    static long long paths[1001] = {0, 1};
    for (int row = 1; row <= rows; row++) {
        char line[1024];
        read_row(line, cols, symbols);
        require(!open_ends || ((row > 1 || line[0] == '.') && (row < rows || line[cols - 1] == '.')));
#ifdef START_ALWAYS_OPEN
        if (row == 1) line[0] = '.';
#endif
        for (int col = 1; col <= cols; col++)
            paths[col] = line[col - 1] == '.' ? (paths[col] + paths[col - 1]) % MODULUS : 0;
    }
    return paths[cols];
}

#ifndef FACTORIALS
#define FACTORIALS 2000000
#endif
static long long factorial[2000001] = {1}, inverse[2000001];

static void prepare(int last) {
    if (last > FACTORIALS) last = FACTORIALS;
    for (int n = 1; n <= last; n++) factorial[n] = factorial[n - 1] * n % MODULUS;
    inverse[last] = 1;
    for (long long base = factorial[last], power = MODULUS - 2; power; power /= 2) {
        if (power % 2) inverse[last] = inverse[last] * base % MODULUS;
        base = base * base % MODULUS;
    }
    for (int n = last; n; n--) inverse[n - 1] = inverse[n] * n % MODULUS;
}

typedef struct { int row, col; } Cell;

static long long ways(Cell from, Cell to) {
    int down = to.row - from.row, right = to.col - from.col;
    if (down < 0 || right < 0) return 0;
    return factorial[down + right] * inverse[down] % MODULUS * inverse[right] % MODULUS;
}

static int in_order(const void *first, const void *second) {
    const Cell *a = first, *b = second;
#ifdef SORTED_BY_ROW_ALONE
    return a->row - b->row;
#endif
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

static long long around_list(int rows, int cols, int most) {
    static Cell cells[3001];
    static long long first_hit[3001];
    int count = read_number(1, most);
    for (int at = 0; at < count; at++) {
        cells[at].row = read_number(1, rows);
        cells[at].col = read_number(1, cols);
        require(cells[at].row + cells[at].col > 2);
    }
    qsort(cells, count, sizeof *cells, in_order);
    cells[count] = (Cell){rows, cols};
    prepare(rows + cols);
    for (int at = 0; at <= count; at++) {
        require(!at || memcmp(&cells[at], &cells[at - 1], sizeof *cells));
        long long paths = ways((Cell){1, 1}, cells[at]);
        for (int before = 0; before < at; before++)
            paths = (paths - first_hit[before] * ways(cells[before], cells[at])) % MODULUS;
        first_hit[at] = paths;
    }
#ifdef NEGATIVE_REMAINDER
    return first_hit[count];
#endif
    return (first_hit[count] + MODULUS) % MODULUS;
}

int main(void) {
#if defined CSES1638
    int side = read_number(1, 1000);
    print_answer(on_field(side, side, ".*", 0));
#elif defined DP_H
    int rows = read_number(2, 1000), cols = read_number(2, 1000);
    print_answer(on_field(rows, cols, ".#", 1));
#elif defined CSES1078
    int side = read_number(1, 1000000);
    print_answer(around_list(side, side, 1000));
#elif defined DP_Y
    int rows = read_number(2, 100000), cols = read_number(2, 100000);
    print_answer(around_list(rows, cols, 3000));
#elif defined CF559C
    int rows = read_number(1, 100000), cols = read_number(1, 100000);
    print_answer(around_list(rows, cols, 2000));
#endif
}
