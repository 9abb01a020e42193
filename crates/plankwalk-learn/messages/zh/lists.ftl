none = 无
comma = 、
and = { $others } 和 { $last }
more = 另外 { $count } 个
