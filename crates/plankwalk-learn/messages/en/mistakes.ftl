# Each of these follows "This fits a known mistake:".

overflow-32 =
  your answer equals the right one modulo 2^32, so a 32-bit integer overflows. Count in 64 bits
  (long long), and print with %lld.
own-cell-open =
  the knight's own cell is not blocked. It controls nine cells, not eight.
knight-off-board =
  a knight off the board is ignored, but it can still attack cells on the board.
knight-swapped =
  the knight's row and column are swapped. In `n m x y`, x goes with n.
target-open =
  a controlled target is not blocked. No path can end there.
move-forgotten =
  one of the eight cells that the knight attacks is not blocked. Check the offsets.
reduced =
  the count is reduced modulo 1000000007, but this problem wants it exact.
counted-in-float =
  your answer is right only in its first digits, as when counting in a float.
rows-or-columns =
  your answer is the smaller of using rows alone and using columns alone. The best answer may mix
  them, and a maximum matching finds how.
one-direction =
  only rows are used, or only columns. The best answer may mix them.
greedy =
  the matching is greedy, and never undoes a choice. Search for augmenting paths, and clear the
  visited marks before each search.
negative-remainder =
  your answer is right modulo 1000000007, but negative. After a subtraction, add the modulus and
  reduce again.
not-reduced =
  your answer is right modulo 1000000007, but not reduced. Take the remainder after every sum.
start-open =
  the start is set to 1 even when it is blocked. Then there is no path.
modulus-mistyped =
  the modulus is mistyped. It is 1000000007, with eight zeros.
edges-of-ones =
  the first row and column are filled with 1s. A cell there takes the count of its one neighbour:
  1 until the first blocked cell, and 0 from there on.
whole-lines =
  whole rows and columns are used. A plank stops at a cell that it may not cover, so the vertices
  are the runs.
overlap =
  the bricks are allowed to overlap, which this problem forbids.
knight-ignored =
  the knight is ignored: your answer counts every path of the empty board. Block its cell and the
  eight that it attacks.
move-wraps =
  a knight's move off the board is not checked, so its index wraps around and blocks another cell.
  Skip each move whose row or column is outside the board.
mark-printed =
  -1 marks a blocked cell, and is printed when the target is blocked. The count there is 0.
mark-added =
  -1 marks a blocked cell and is then added in as if it were a count. Keep the marks in an array
  of their own, and give a blocked cell 0 paths.
one-case-read =
  not every case is read. Cases repeat to the end of the input.
python-recursion =
  the recursion goes deeper than Python allows. Use a loop and a stack.
float-printed =
  the answer is printed as a floating-point number. Use an integer type.
prompt-printed =
  a prompt or a label is printed. A judge wants the answer alone.
endless-cases =
  the loop over the cases does not stop at the end of the input. There scanf returns EOF, which
  counts as true, so compare its result with 2.
