title = 从 ({ $from }) 到 ({ $to }) 的路径数
paths = { $count } 条路径
paths-modulo = { $count }（路径数对 { $modulus } 取模）
modulo = { $count }（模 { $modulus }）
cells = { $count } 个格子
blocked-cells = { $count } 个障碍格
long-number = { $start }…（共 { $digits } 位）
two-sentences = { $first }{ $second }

problem =
  卒从 ({ $from }) 走到 ({ $to })，每次向下或向右走一步。不经过障碍格的路径有多少条？

  格子记作（行,列），都从 0 开始编号。这个棋盘有 { $blocked }。

chapter-knight = 马的控制点
knights =
  马所在的格子和它一步能跳到的八个格子，叫作马的控制点。马走“日”字：一个方向走两格，
  另一个方向走一格。路径不能经过控制点。
knight-on-board = 位于 ({ $place }) 的马{ $cells }。
knight-off-board = 位于 ({ $place }) 的马在棋盘之外，{ $cells }。
controls-none = 没有控制棋盘上的任何格子
controls = 控制了棋盘上的 { $count }：{ $cells }
knights-in-all = 一共有 { $count } 匹马。

chapter-idea = 递推，而不是枚举
growth = 为什么不枚举每一条路径？每增加一行一列，路径数就变成原来的将近四倍。
open-board = 如果没有障碍，这个棋盘有 { $count } 条路径。
listing =
  在空棋盘上走到 ({ $side },{ $side }) 有 { $count } 条：即使每秒枚举一亿条，也要 { $minutes } 分钟。
only-number = 但我们只需要路径的条数，用一张有 { $cells }的表就能算出来。
recurrence =
  在每个格子里写下到达它的路径数。路径的最后一步要么来自上方，要么来自左方，不会两者都是。
  由加法原理，每格的路径数等于这两格之和，障碍格记为 0。这就是递推式。
remainders =
  题目只要对 { $modulus } 取模的结果，而和的余数只取决于各加数的余数，所以表中只保存余数。

chapter-edges = 边界：首行与首列
edges =
  首行的格子上方没有格子，只能从左边的相邻格走来。到达左边那格的每条路径再走一步就到了它，
  此外没有别的路径。所以它的路径数与左边那格相同：仍是同一个递推式，只是把不存在的格子当作 0。

  首列同理，只能从上方的相邻格走来。
edges-done =
  所以边界上的路径数在第一个障碍之前都是 1，从障碍起都是 0：卒不可能绕过障碍再回到边界上。
row-cut = 首行在 ({ $cell }) 处被挡住。
column-cut = 首列在 ({ $cell }) 处被挡住。
row-open = 首行没有障碍。
column-open = 首列没有障碍。

chapter-table = 填表
table-done = 逐行填表时，每个格子上方和左方的值都已算好。终点的值就是答案：{ $count }。

chapter-ones = 边界为什么不能全填 1？
ones-if-open = 把首行和首列中不是障碍的格子都初始化为 1，会把穿过障碍的路径也算进去。
ones = 把整条边界连同障碍格都初始化为 1，会把踩到障碍的路径也算进去。
spoils =
  { $mistake }这里从 ({ $first }) 起，有 { $cells }因此算错。{ $outcome }
target-wrong = 终点得到 { $wrong }，而正确的值是 { $right }。
target-lucky = 碰巧终点仍然得到 { $right }。

chapter-overflow = 溢出
signed-32 = 32 位有符号整数（int）
unsigned-32 = 32 位无符号整数
signed-64 = 64 位有符号整数（long long）
unsigned-64 = 64 位无符号整数
first-overflow =
  { $integer }的上限是 { $limit }，第一个超出它的格子是 ({ $cell })，有 { $count } 条路径。
no-overflow = 没有格子超出 { $integer }的范围。
no-overflow-yet =
  前 { $count } 个格子都没有超出 { $integer }的范围；其余的格子没有检查。
overflow-modulo = 这是精确的路径数，不是表中显示的余数。每做一次加法就取一次模，数就不会越来越大。
overflow-silent =
  在 C、C++ 或 Java 中，溢出不会有任何提示，只会得到一个错误的数，它又会被加到后面的格子里。

chapter-answer = 答案
answer = 终点的值就是答案：{ $answer }。每个格子只做一次加法，没有枚举任何一条路径。

chapter-no-path = 没有路径
no-path = 终点在起点的上方或左方。卒只能向下或向右走，所以没有路径能到达终点。
too-big =
  这张表的大小是 { $rows } × { $cols }。逐步讲解最多支持 { $side } 行、{ $side } 列，
  所以这里只给出概要。选一个近一些的终点，就能看到每一步。
summary =
  起点的路径数是 1，障碍格是 0。其余每格按递推式计算：等于上方格子与左方格子之和。
  首行和首列只有其中一个来源，所以在第一个障碍之前都是 1，从障碍起都是 0。

cell-blocked = 格子 ({ $cell }) 是障碍。路径不能经过它，所以它的路径数是 0。
cell-behind = 格子 ({ $cell }) 在起点的上方或左方，所以它的路径数是 0。
cell-start =
  格子 ({ $cell }) 是起点。到达它只有一种走法，就是一步也不走，所以它的路径数是 { $count }。
cell-first-row =
  格子 ({ $cell }) 在首行，只能来自{ $source }，所以它的路径数也是 { $count }。
cell-first-column =
  格子 ({ $cell }) 在首列，只能来自{ $source }，所以它的路径数也是 { $count }。
cell-sum =
  到达格子 ({ $cell }) 的路径来自{ $above }或{ $left }，
  所以它的路径数是 { $first } + { $second } = { $count }。
above = 上方的 ({ $cell })
left = 左方的 ({ $cell })
source = { $place }（{ $count } 条）
blocked-source = { $place }（障碍，记为 { $count }）

key-knight = K 马
key-blocked = x 障碍
key-flagged = ! 算错的值
key-wrong = 算错的值
key-too-large = 超出 { $integer }的范围
key-exact-too-large = 余数；若不取模，会超出 { $integer }的范围
