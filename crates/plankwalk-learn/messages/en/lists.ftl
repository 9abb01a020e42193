none = none
comma = {", "}
and = { $others } and { $last }
more = { $count } more
