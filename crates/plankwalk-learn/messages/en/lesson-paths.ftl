# The lesson on the number of paths.

title = The paths from ({ $from }) to ({ $to })
paths = { $count } { $count ->
    [one] path
   *[other] paths
  }
paths-modulo = { $count }, the number of paths modulo { $modulus }
modulo = { $count } modulo { $modulus }
cells = { $count } { $count ->
    [one] cell
   *[other] cells
  }
blocked-cells = { $count } { $count ->
    [one] blocked cell
   *[other] blocked cells
  }
long-number = { $start }… ({ $digits } digits)
two-sentences = { $first } { $second }

problem =
  A pawn goes from ({ $from }) to ({ $to }), one step down or one step right at a time. How many
  paths touch no blocked cell?

  A cell is written (row,column), counted from 0. This board has { $blocked }.

chapter-knight = The knight
knights =
  A knight controls its own cell and the eight that it attacks, two cells away in one direction
  and one in the other. No path may touch them.
knight-on-board = The knight at ({ $place }) controls { $cells }.
knight-off-board =
  The knight at ({ $place }) stands off the board, and controls { $cells }.
controls-none = no cell of the board
controls = { $count } of the board: { $cells }
knights-in-all = There are { $count } knights in all.

chapter-idea = Count, don't list
growth =
  Why not try every path? Their number grows almost fourfold with each row and column.
open-board = With no blocked cell, this board would have { $count }.
listing =
  An open board to ({ $side },{ $side }) has { $count }: listing them at a hundred million a second would
  take { $minutes } minutes.
only-number = But we need only their number, and a table of { $cells } gives it.
recurrence =
  Write in each cell how many paths reach it. Such a path made its last step from the cell above
  or from the cell to the left, and never from both. So each count is the sum of those two, and a
  blocked cell has 0.
remainders =
  Only the remainder modulo { $modulus } is wanted, and a sum's remainder depends only on the
  remainders of its parts. So the table keeps remainders.

chapter-edges = The first row and column
edges =
  A cell in the first row has nothing above it, so it has one neighbour to come from, the one on
  its left. Each path to that neighbour goes on to it by one step, and no other path does. So it
  takes that neighbour's count: the same sum, with 0 for the cell that is missing.

  The first column is alike, with the neighbour above.
edges-done =
  So the counts along an edge are 1 until the first blocked cell, and 0 from there on: a pawn
  cannot step around a block and come back to the edge.
row-cut = The first row is cut at ({ $cell }).
column-cut = The first column is cut at ({ $cell }).
row-open = Nothing blocks the first row.
column-open = Nothing blocks the first column.

chapter-table = The table
table-done =
  Filled row by row, each cell finds both its neighbours ready. The target's count is the answer:
  { $count }.

chapter-ones = Why not 1s on the edge?
ones-if-open =
  Filling every open cell of the first row and column with 1 counts paths that walk through a
  block.
ones =
  Filling the whole edge with 1s, its blocked cells too, counts paths that step on a block.
spoils =
  { $mistake } Here it spoils { $cells }, from ({ $first }) on. { $outcome }
target-wrong = The target gets { $wrong } instead of { $right }.
target-lucky = By luck the target still gets { $right }.

chapter-overflow = Overflow
signed-32 = a signed 32-bit integer (int)
unsigned-32 = an unsigned 32-bit integer
signed-64 = a signed 64-bit integer (long long)
unsigned-64 = an unsigned 64-bit integer
first-overflow =
  The first cell that overflows { $integer }, whose limit is { $limit }, is ({ $cell }), with
  { $count } paths.
no-overflow = No cell overflows { $integer }.
no-overflow-yet =
  None of the first { $count } cells overflows { $integer }; the rest were not checked.
overflow-modulo =
  That is the exact count, not the remainder that the table shows. To keep the numbers small, take
  the remainder after every sum.
overflow-silent =
  In C, C++ or Java an overflow gives no warning, only a wrong number, which is then added to the
  cells that follow.

chapter-answer = The answer
answer =
  The target holds the answer: { $answer }. It took one addition a cell, and no path was ever
  listed.

chapter-no-path = No path
no-path =
  The target lies above the start or to its left. Steps go only down and right, so no path can
  reach it.
too-big =
  This table is { $rows } × { $cols }. A worked solution is limited to { $side } rows and
  { $side } columns, so here is a summary. Choose a nearer target to see every step.
summary =
  The start has count 1 and a blocked cell has 0. Every other cell has the sum of the cell above
  it and the cell to its left. In the first row and column there is only one of those, so the
  count is 1 until the first blocked cell and 0 from there on.

cell-blocked = Cell ({ $cell }) is blocked. No path may touch it, so its count is 0.
cell-behind =
  Cell ({ $cell }) lies above the start or to its left, so its count is 0.
cell-start =
  Cell ({ $cell }) is the start. There is one way to be there, by taking no step, so its count is
  { $count }.
cell-first-row =
  Cell ({ $cell }) is in the first row, so it has one neighbour to come from: { $source }. It
  takes that neighbour's count: { $count }.
cell-first-column =
  Cell ({ $cell }) is in the first column, so it has one neighbour to come from: { $source }. It
  takes that neighbour's count: { $count }.
cell-sum =
  A path enters cell ({ $cell }) from { $above }, or from { $left }. Its count is { $first } +
  { $second } = { $count }.
above = ({ $cell }) above it
left = ({ $cell }) to its left
source = { $place }, which has { $count }
blocked-source = { $place }, which is blocked and counts as { $count }

key-knight = K knight
key-blocked = x blocked
key-flagged = ! wrong
key-wrong = a wrong count
key-too-large = too large for { $integer }
key-exact-too-large = a remainder whose exact count would not fit { $integer }
