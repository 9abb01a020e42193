/* 过河卒, with files. */
#include <stdio.h>
int main(void) {
    freopen("pawn.in", "r", stdin);
    freopen("pawn.out", "w", stdout);
    long long paths[22] = {0, 1};
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (int row = 0; row <= n; row++) {
        for (int col = 0; col <= m; col++) {
            int distance = (row - x) * (row - x) + (col - y) * (col - y);
            paths[col + 1] = distance == 0 || distance == 5 ? 0 : paths[col + 1] + paths[col];
        }
    }
    printf("%lld\n", paths[m + 1]);
}
