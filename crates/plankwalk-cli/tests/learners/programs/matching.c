/* poj3041, cses1709, cf1404e or bipartitematching, chosen with -D: Kuhn's method in phases. */
#include "common.h"

enum { VERTICES = 100001, EDGES = 200001 };
static int first[VERTICES], next[EDGES], end[EDGES], edges;
static int left_mate[VERTICES], right_mate[VERTICES];
static char left_seen[VERTICES], right_seen[VERTICES];

/* Vertices count from 1. */
static void add_edge(int left, int right) {
    end[++edges] = right;
    next[edges] = first[left];
    first[left] = edges;
}

static int augment(int left) {
    left_seen[left] = 1;
    for (int deep = 0; deep < 2; deep++) {
        for (int edge = first[left]; edge; edge = next[edge]) {
            int right = end[edge], mate = right_mate[right];
            right_seen[right] = 1;
            if (mate && (!deep || left_seen[mate] || !augment(mate))) continue;
            right_mate[right] = left;
            return left_mate[left] = right;
        }
    }
    return 0;
}

static int match(int lefts) {
    int size = 0, before;
    do {
        before = size;
        memset(left_seen, 0, sizeof left_seen);
        memset(right_seen, 0, sizeof right_seen);
        for (int left = 1; left <= lefts; left++) size += !left_mate[left] && augment(left);
    } while (size > before);
    return size;
}

static void read_edges(int count, int lefts, int rights, int base) {
    while (count--) {
        int left = read_number(base, lefts - 1 + base), right = read_number(base, rights - 1 + base);
        add_edge(left + 1 - base, right + 1 - base);
    }
    static int last_left[VERTICES];
    for (int left = 1; left <= lefts; left++) {
        for (int edge = first[left]; edge; edge = next[edge]) {
            require(last_left[end[edge]] != left);
            last_left[end[edge]] = left;
        }
    }
}

int main(void) {
#if defined POJ3041
    int side = read_number(1, 500);
    read_edges(read_number(1, 10000), side, side, 1);
    print_answer(match(side));
#elif defined BIPARTITEMATCHING
    int lefts = read_number(1, 100000), rights = read_number(1, 100000);
    read_edges(read_number(1, 200000), lefts, rights, 0);
    print_answer(match(lefts));
    for (int left = lefts; left; left--) {
#ifdef PAIRS_SWAPPED
        if (left_mate[left]) printf("%d %d\n", left_mate[left] - 1, left - 1);
#else
        if (left_mate[left]) printf("%d %d\n", left - 1, left_mate[left] - 1);
#endif
    }
#elif defined CSES1709
    int side = read_number(1, 100);
    for (int row = 1; row <= side; row++) {
        char line[128];
        read_row(line, side, ".o");
        for (int col = 1; col <= side; col++)
            if (line[col - 1] == 'o') add_edge(col, row);
    }
    print_answer(match(side));
    for (int line = 1; line <= side; line++) {
#ifdef MATCHED_COLUMNS
        if (left_mate[line]) printf("2 %d\n", line);
#else
        if (!left_seen[line]) printf("2 %d\n", line);
        if (right_seen[line]) printf("1 %d\n", line);
#endif
    }
#elif defined CF1404E
    /* A link is known by its top or left cell. Links that meet at a right angle conflict. */
    static char field[202][256];
    int rows = read_number(1, 200), cols = read_number(1, 200), black = 0, links = 0;
    for (int row = 1; row <= rows; row++) read_row(field[row] + 1, cols, ".#");
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (field[row][col] != '#') continue;
            black++;
            links += (field[row][col + 1] == '#') + (field[row + 1][col] == '#');
            for (int right = 0; right < 2; right++)
                for (int below = 0; below < 2; below++)
                    if (field[row][col - 1 + 2 * right] == '#' && field[row - 1 + 2 * below][col] == '#')
                        add_edge(row * 201 + col - 1 + right, (row - 1 + below) * 201 + col);
        }
    }
    require(black > 0);
    print_answer(black - links + match(201 * 201));
#endif
}
