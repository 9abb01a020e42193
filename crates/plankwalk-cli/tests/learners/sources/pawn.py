# 过河卒
n, m, x, y = map(int, input().split())
blocked = [[False] * 21 for _ in range(23)]
for row in range(x - 2, x + 3):
    for col in range(y - 2, y + 3):
        if (row - x) ** 2 + (col - y) ** 2 in (0, 5) and col <= 20 and min(row, col) >= 0:
            blocked[row][col] = True
paths = [0, 1] + [0] * m
for row in range(n + 1):
    for col in range(m + 1):
        paths[col + 1] = 0 if blocked[row][col] else paths[col + 1] + paths[col]
print(paths[m + 1])
