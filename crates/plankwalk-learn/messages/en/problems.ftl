# Each problem's formats, in a line.

poj2226-input = `R C`, then R rows of C cells, `*` mud or `.` grass, for each case
poj2226-output = the fewest planks, a line a case
p1002-input = `n m x y`: the target n,m and the knight x,y, counted from 0
p1002-output = the exact number of paths
poj3041-input = `N K`, then K lines `r c`, counted from 1
poj3041-output = the fewest whole rows and columns
cses1709-input = `n`, then n rows of n cells, `o` coin or `.` empty
cses1709-output = the fewest moves k, then k lines `1 row` or `2 column`, counted from 1
p2825-input = `n m`, then n rows of m cells, `*` empty, `x` soft stone or `#` hard stone
p2825-output = the most bombs
cf1404e-input = `n m`, then n rows of m cells, `#` black or `.` white
cf1404e-output = the fewest bricks, which may not overlap
cses1638-input = `n`, then n rows of n cells, `*` trap or `.` empty
cses1638-output = the number of paths modulo 1000000007
cses1078-input = `n m`, then m traps `r c`, counted from 1
cses1078-output = the number of paths modulo 1000000007
dp-h-input = `H W`, then H rows of W cells, `#` wall or `.` empty
dp-h-output = the number of paths modulo 1000000007
dp-y-input = `H W N`, then N walls `r c`, counted from 1
dp-y-output = the number of paths modulo 1000000007
cf559c-input = `h w n`, then n black cells `r c`, counted from 1
cf559c-output = the number of paths modulo 1000000007
bipartitematching-input = `L R M`, then M edges `a b`, counted from 0
bipartitematching-output = the size K of a largest matching, then its K edges `a b`
