# The lesson on the fewest planks.

title = The fewest planks for this { $rows } × { $cols } field
planks = { $count } { $count ->
    [one] plank
   *[other] planks
  }
mud-cells = { $count } { $count ->
    [one] mud cell
   *[other] mud cells
  }
row-runs = { $count } { $count ->
    [one] row run
   *[other] row runs
  }
column-runs = { $count } { $count ->
    [one] column run
   *[other] column runs
  }
edges = { $count } { $count ->
    [one] edge
   *[other] edges
  }
range = { $first } to { $last }

problem =
  Cover all the mud (*) with as few planks as you can. A plank is one cell wide, as long as you
  like, and lies along a row or a column. Planks may overlap, but may not touch grass.
optional = A plank may cross an optional cell (?), but need not.
no-mud = This field has no mud, so it needs no plank.
some-mud =
  This field has { $mud }. A cell is written (row,column), counted from 0.

chapter-runs = Runs
runs-across =
  Stretch any plank until it meets grass or the border. It still covers what it did, and
  overlapping is free. So a plank may as well be a whole run: a longest stretch of a row or column
  with no grass.

  That leaves few planks to choose from. Along the rows, the mud lies in { $runs }: { $names } (H
  for horizontal).
runs-down =
  Down the columns, the same mud lies in { $runs }: { $names } (V for vertical).

  Size a program's arrays by the runs, not by the rows. A 50 × 50 checkerboard has 1,250 runs each
  way.

chapter-graph = The graph
demand =
  Now ask what one mud cell needs. Cell ({ $cell }) lies in exactly two runs, { $across } and
  { $down }. No other plank can reach it, so it makes one demand: take { $across } or take
  { $down }.

  Every mud cell makes such a demand, on one row run and one column run.
graph =
  A demand that ties two things together can be drawn as a line between them. Such a drawing is a
  graph: each thing is called a vertex, and each line an edge. Here the vertices are the row runs
  on the left and the column runs on the right, and there is one edge for each mud cell,
  { $count } in all.

  The question is now: how few vertices touch every edge? Such a set is called a minimum vertex
  cover.

chapter-matching = The matching
matching =
  Turn the question around: what forces many planks? Mud cells that share no run, since each needs
  a plank of its own. In the graph they are edges that share no vertex: a matching.

  The Hungarian method finds a largest one. It gives each row run a turn to find a free column
  run, and lets earlier ones move aside. The chain of moves is called an augmenting path.
free-partner =
  { $across } finds { $down } free and takes it, through cell ({ $cell }). Matched: { $count }.
move = { $across } moves to { $down }
between-moves = {", and "}
augmenting-path =
  { $across } finds no free column run. It can have { $down } if { $moves }, which is free. That
  is the augmenting path { $path }.
flip =
  Flip the path: { $joining } edges join the matching in place of { $leaving }. Every run that had
  a partner still has one, and now { $across } has too. Matched: { $count }.
dead-end =
  { $across } finds no augmenting path. Between them, { $left } touch only { $right }: one column
  run too few, however they move. { $across } stays unmatched.
matching-done =
  Every row run has had its turn, and no augmenting path is left. The matching has { $edges }.

chapter-planks = The planks
search-from-none =
  The matching also shows which planks to lay: one end of each matched edge. To choose the ends,
  search once more from the row runs that stayed unmatched. Here there are none, so the search
  reaches nothing.
search =
  The matching also shows which planks to lay: one end of each matched edge. To choose the ends,
  search once more from what stayed unmatched on the left, { $free }. Go right along any edge, and
  back along matched edges only.

  The search reaches { $left } on the left, and { $right } on the right.
lay =
  Lay the row runs that the search did not reach ({ $across }), and the column runs that it did
  ({ $down }).

  That covers every mud cell. If its row run was not reached, that run is a plank. If it was, the
  search also crossed the cell's edge, so its column run is a plank.

  Other choices of planks may be just as good.

chapter-proof = The proof
proof =
  Why can fewer not do? Look at the matching's cells: { $cells }. No two lie in one run, so no
  plank can cover two of them. Any cover needs at least { $planks }.

  Each of our planks holds exactly one of these cells, so we used { $planks }, and that is the
  fewest. In a graph with two sides the two numbers always meet: this is König's theorem.

too-big =
  This field is { $rows } × { $cols } and has { $mud }. A worked solution is limited to { $side }
  rows, { $side } columns and { $most } mud cells, so here is a summary. Cut out a corner of the
  field to see every step.
summary =
  A plank may as well be a whole run: a longest stretch of a row or column with no grass. This
  field has { $across } and { $down }, and a program needs room for them all.

  Draw each run as a point, called a vertex, and each mud cell as a line between its two runs,
  called an edge. Planks must touch every edge. A largest matching, a set of edges that share no
  vertex, has { $edges }. No plank covers two of those cells, and by König's theorem as many
  planks are enough.

cell-grass =
  Cell ({ $cell }) is grass. It is in no run, and no plank may cover it.
cell-mud =
  Cell ({ $cell }) is mud, so one of its two runs must be a plank. { $across } { $down }
cell-optional =
  Cell ({ $cell }) is optional: a plank may cross it, but need not. { $across } { $down }
row-run = row run
column-run = column run
named-run = { $run } { $name }
run-alone = Its { $run } is this cell alone.
run-extent = Its { $run } goes from ({ $first }) to ({ $last }).
covered-twice = Both runs are planks, so it is covered twice.
covered-once = The plank along its { $run } covers it.
not-covered = No plank covers it, and none needs to.

key-planks = ─ │ planks
key-matched = @ matched
key-joins = + joins the matching
key-leaves = - leaves it
key-cell = {"[ ]"} the cell
