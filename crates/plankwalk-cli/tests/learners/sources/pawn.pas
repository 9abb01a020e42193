{ 过河卒, with files. }
program pawn;
var
  n, m, x, y, row, col, distance: longint;
  paths: array[-1..20] of int64;
begin
  assign(input, 'pawn.in'); reset(input);
  assign(output, 'pawn.out'); rewrite(output);
  read(n, m, x, y);
  paths[0] := 1;
  for row := 0 to n do
    for col := 0 to m do
    begin
      distance := sqr(row - x) + sqr(col - y);
      if (distance = 0) or (distance = 5) then paths[col] := 0
      else paths[col] := paths[col] + paths[col - 1];
    end;
  writeln(paths[m]);
  close(output);
end.
