// 过河卒. Each source in this folder solves p1002 rightly; the tests change a line to spoil it.
#include <cstdio>
bool blocked[21][21];
long long paths[21][21];
void block(int row, int col) {
    if (row < 0 || col < 0 || row > 20 || col > 20) return;
    blocked[row][col] = true;
}
int main() {
    int n, m, x, y;
    std::scanf("%d %d %d %d", &n, &m, &x, &y);
    for (int down = -2; down <= 2; down++)
        for (int right = -2; right <= 2; right++)
            if (down * down + right * right == 5 || (!down && !right)) block(x + down, y + right);
    for (int row = 0; row <= n; row++)
        for (int col = 0; col <= m; col++)
            if (!blocked[row][col])
                paths[row][col] = (row ? paths[row - 1][col] : 0) + (col ? paths[row][col - 1] : !row);
    std::printf("%lld\n", paths[n][m]);
}
