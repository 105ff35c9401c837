{ Six-byte reals: counts the points of a grid that stay in the Mandelbrot set. }
program Fractal;
var
  Column, Row, Steps, Inside: Integer;
  X, Y, Next: Real;
begin
  for Row := -50 to 50 do
    for Column := -100 to 25 do
    begin
      X := 0; Y := 0; Steps := 0;
      while (Steps < 60) and (Sqr(X) + Sqr(Y) < 4) do
      begin
        Next := Sqr(X) - Sqr(Y) + Column * 0.02;
        Y := 2 * X * Y + Row * 0.02;
        X := Next;
        Inc(Steps)
      end;
      if Steps = 60 then Inc(Inside)
    end;
  WriteLn(Inside)
end.
