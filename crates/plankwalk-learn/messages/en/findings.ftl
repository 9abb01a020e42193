# What a test of a program finds.

passed = Passed
wrong-answer = Wrong answer
crash = Crash
undefined-behaviour = Undefined behaviour
time-out = Time-out
output-flood = Output flood
out-of-memory = Out of memory
compile-error = Compile error
not-run = Not run

# The first sentence of a report.
headline = { $verdict } on { $place }
detailed = { $headline }: { $detail }
case = case { $number } ({ $trap })
batch = the batch of cases { $first } to { $last }
test = test { $name }
still-running = still running after { $seconds } s
flood-stdout = more than { $limit } bytes on standard output
flood-stderr = more than { $limit } bytes on standard error
flood-files = more than { $limit } bytes in files
too-much-memory = it held more than { $mebibytes } MiB
exit-status = exit status { $status }, where a judge wants 0
ended-by = ended by { $name }
bad-address = ended by { $name }, which a bad index or too deep a recursion causes
bad-division = ended by { $name }, which a division by zero causes
aborted = ended by { $name }, which a failed assertion or an uncaught exception causes

# What is wrong with an output.
answer-missing = the output ends where an answer should be
more-output = more output follows the answer
bad-pair = pair { $pair } is not two numbers from 0 up
pairs-missing = the output ends after { $done } of { $count } pairs
not-an-edge = `{ $left } { $right }` is not an edge of the input
left-twice = left vertex { $left } is in two pairs
right-twice = right vertex { $right } is in two pairs
no-such-move = `{ $kind } { $line }` is no move: give 1 or 2, then a number from 1 to { $last }
coin-left = no move takes the coin in row { $row }, column { $col }

# Headings.
input = Input
input-shrunk = Input, shrunk
input-partly-shrunk = Input, shrunk as far as the budget allowed
expected = Expected
expected-one = Expected (one of the right answers)
output = Your output
stderr = The end of your standard error
hint = Hint
nothing = (nothing)
more-lines = (and { $more } more)

# Hints.
known-mistake = This fits a known mistake: { $mistake }
leftover-state =
  It takes more than one case to fail, so state is left over from the case before. Reset every array
  and counter at the start of each case.
unsteady =
  A second run on this input passed. Look for a variable that is never set, or a read past the end
  of an array.
reads-file =
  The program never reads its standard input. If it reads a file instead, as after freopen, remove
  that for a judge that uses standard input and output.
crashes-unread =
  The program crashes before it reads its standard input. Either it reads a file that is not there,
  as with freopen or open, or it cannot start, as with too large an array.
prints-nothing =
  The program prints nothing, whatever the input. If the answer goes to a file, as after freopen,
  print it to standard output instead.
move-unchecked =
  A knight's move off the board is not checked: the program fails when the knight is near an edge,
  and not when all eight moves stay on the board. Skip each move whose row or column is outside it.
bad-index =
  That line reads or writes outside an array. Such a program may print the right answer here and
  fail on the judge.
overflow-int = A result on that line overflows a 32-bit integer. Use 64 bits (long long).
plain-recursion =
  The time grows with the number of paths, as when plain recursion walks every one of them. Keep
  each cell's count in a table, so that it is worked out once.
many-runs =
  This input has { $across } row runs and { $down } column runs. The program also fails on a
  { $side } × { $side } checkerboard, which needs no search but has { $most } runs each way, and it
  passes a small one. Are your arrays too small?
size-alone =
  The program also fails on a nearly empty input with sides this long, and it passes a small one.
  Check the sizes of your arrays, and whatever else grows with the sides.

# Warnings about a program that passed.
controlled-start =
  The program is wrong where the knight controls the start, which some copies of the statement
  allow: for `{ $input }` the answer is 0.
uses-files =
  The program reads the file { $input } and writes { $output }. A judge that uses standard input and
  output will not accept that.
uses-input-file =
  The program reads the file { $input }, but prints to standard output. A judge uses files for both,
  or for neither.
uses-output-file =
  The program writes the file { $output }, but reads standard input. A judge uses files for both, or
  for neither.

# The table of a class.
table-title = Results for { $problem }
table-summary = { $passed } of { $programs } passed every test.
column-file = File
column-passed = Passed
column-verdict = Verdict
given-up = It timed out on the { $count } smallest tests, so the others were not run.
