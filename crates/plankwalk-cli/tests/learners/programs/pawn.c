/* p1002. */
#include "common.h"

#ifndef COUNT
#define COUNT long long
#endif

int main(void) {
    int n = read_number(1, 20), m = read_number(1, 20);
    int x = read_number(0, 20), y = read_number(0, 20);
    require((x || y) && x * y != 2);
    static COUNT paths[21][21];
    for (int row = 0; row <= n; row++) {
        for (int col = 0; col <= m; col++) {
            int blocked = abs(row - x) * abs(col - y) == 2;
#ifndef OWN_CELL_FORGOTTEN
            blocked |= row == x && col == y;
#endif
#ifdef OFFSET_FORGOTTEN
            blocked &= !(row == x + 2 && col == y - 1);
#endif
#ifdef OFF_BOARD_IGNORED
            blocked &= x <= n && y <= m;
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
