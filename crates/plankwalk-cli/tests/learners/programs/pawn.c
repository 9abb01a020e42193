/* p1002. */
#include "common.h"

#ifndef COUNT
#define COUNT long long
#endif

static int x, y;

static int is_blocked(int row, int col) {
    int blocked = abs(row - x) * abs(col - y) == 2;
#ifndef OWN_CELL_FORGOTTEN
    blocked |= row == x && col == y;
#endif
#ifdef OFFSET_FORGOTTEN
    blocked &= !(row == x + 2 && col == y - 1);
#endif
#ifdef KNIGHT_IGNORED
    blocked = 0;
#endif
#ifdef START_ALWAYS_OPEN
    blocked &= row || col;
#endif
    return blocked;
}

static long long walk(int row, int col) {
    if (row < 0 || col < 0 || is_blocked(row, col)) return 0;
    return row || col ? walk(row - 1, col) + walk(row, col - 1) : 1;
}

int main(void) {
#ifdef FILE_IN
    freopen("pawn.in", "r", stdin);
    int n = 0, m = 0;
    scanf("%d %d %d %d", &n, &m, &x, &y);
#else
    int n = read_number(1, 20), m = read_number(1, 20);
    x = read_number(0, 20), y = read_number(0, 20);
#endif
#ifdef FILE_OUT
    freopen("pawn.out", "w", stdout);
#endif
#ifdef RECURSIVE
    return print_answer(walk(n, m)), 0;
#endif
#ifdef STUCK_FROM_TEN
    for (volatile int stuck = n >= 10; stuck;) {}
#endif
    static COUNT paths[21][21];
    for (int row = 0; row <= n; row++) {
        for (int col = 0; col <= m; col++) {
            int blocked = is_blocked(row, col);
#ifdef OFF_BOARD_IGNORED
            blocked &= x <= n && y <= m;
#endif
#ifdef MINUS_ONE
            paths[row][col] = -1;
#endif
            if (blocked) continue;
            paths[row][col] = (row ? paths[row - 1][col] : 0) + (col ? paths[row][col - 1] : !row);
#ifdef EDGES_OF_ONES
            if (!row || !col) paths[row][col] = 1;
#endif
        }
    }
    print_answer(paths[n][m]);
}
