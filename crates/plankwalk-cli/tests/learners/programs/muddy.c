/* poj2226, or p2825 with -DP2825: Kuhn's method on an adjacency matrix. */
#include "common.h"

#ifndef RUNS
#define RUNS 1251
#endif
#ifdef P2825
#define SYMBOLS "#*x"
#else
#define SYMBOLS ".*"
#endif

static char field[50][64];
static int across[50][50], down[50][50], row_runs, col_runs;
static int mate[RUNS];
static char seen[RUNS], joined[RUNS][RUNS];

static int augment(int run, int depth) {
#ifdef SHALLOW
    if (depth > 20) return 0;
#endif
    for (int other = 1; other <= col_runs; other++) {
        if (!joined[run][other] || seen[other]) continue;
        seen[other] = 1;
#ifdef GREEDY
        if (mate[other]) continue;
#endif
        if (!mate[other] || augment(mate[other], depth + 1)) return mate[other] = run;
    }
    return 0;
}

static int solve(int rows, int cols) {
    const char wall = SYMBOLS[0];
    row_runs = col_runs = 0;
    memset(mate, 0, sizeof mate);
#ifndef EDGES_KEPT
    memset(joined, 0, sizeof joined);
#endif
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (field[row][col] == wall) continue;
            across[row][col] = col && field[row][col - 1] != wall ? across[row][col - 1] : ++row_runs;
            down[row][col] = row && field[row - 1][col] != wall ? down[row - 1][col] : ++col_runs;
            if (field[row][col] == '*') joined[across[row][col]][down[row][col]] = 1;
        }
    }
#ifdef ROWS_OR_COLUMNS
    return row_runs < col_runs ? row_runs : col_runs;
#endif
    int planks = 0;
    for (int run = 1; run <= row_runs; run++) {
        memset(seen, 0, sizeof seen);
        planks += augment(run, 0) != 0;
    }
    return planks;
}

int main(void) {
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) {
        require(1 <= rows && rows <= 50 && 1 <= cols && cols <= 50);
        for (int row = 0; row < rows; row++) read_row(field[row], cols, SYMBOLS);
        print_answer(solve(rows, cols));
#ifdef ONE_CASE
        break;
#endif
    }
}
