/* A first try at the pawn and the knight (p1002). It is wrong: docs/learners.md finds out why. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    static long long paths[21][21];
    int n, m, x, y;
    if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4) return 1;
    for (int row = 0; row <= n; row++) {
        for (int col = 0; col <= m; col++) {
            if ((row == x && col == y) || abs(row - x) * abs(col - y) == 2) continue;
            if (row == 0 || col == 0) paths[row][col] = 1;
            else paths[row][col] = paths[row - 1][col] + paths[row][col - 1];
        }
    }
    printf("%lld\n", paths[n][m]);
}
