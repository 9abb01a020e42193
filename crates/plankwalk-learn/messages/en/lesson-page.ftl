# The controls and keys of a lesson's page. Its script fills in the arguments.

answer-label = Answer:{" "}
chapters = Chapters
playback = Playback
back = ← Back
play = Play
pause = Pause
step = Step →
place = Step
speed = Speed
zoom-in = Zoom in
zoom-out = Zoom out
keys = ← → step · Space plays or pauses · Home and End jump · + − zoom · Shift and an arrow point at a cell
transcript = The whole solution as text
omitted-columns = The other columns are left out.

field = The field
graph = The graph of runs
key-mud = mud
key-grass = grass
key-optional = optional
key-row-run = row run
key-column-run = column run
key-row-plank = row plank
key-column-plank = column plank
key-matched = matched
key-joins = joins the matching
key-leaves = leaves it
key-focus = this step's cell
point-at-field = Point at a cell to see its runs.
point-at-graph = Point at a cell or an edge.
cell-not-mud = Cell ({ $cell }) is not mud.
cell-in-runs = Cell ({ $cell }) lies in the runs { $across } and { $down }.
cell-is-edge = Cell ({ $cell }) is the edge { $across }–{ $down }.

table = The number of paths to each cell
start = start
target = target
key-knight = knight
key-blocked = blocked: counts as 0
key-sources = where paths come from
point-at-table = Point at a cell to read it.
cell-blocked = Cell ({ $cell }) is blocked.
cell-empty = Cell ({ $cell }) is not filled in yet.
cell-holds = Cell ({ $cell }) holds { $count }.
