{ Loops and arrays: counts the primes below 30,000, over and over. }
program Sieve;
const Limit = 30000;
var
  IsComposite: array[2..Limit] of Boolean;
  Pass, Count, N: Integer;
  Multiple: Word;
begin
  for Pass := 1 to 400 do
  begin
    FillChar(IsComposite, SizeOf(IsComposite), 0);
    Count := 0;
    for N := 2 to Limit do
      if not IsComposite[N] then
      begin
        Inc(Count);
        Multiple := Word(N) * 2;
        while Multiple <= Limit do
        begin
          IsComposite[Multiple] := True;
          Inc(Multiple, N)
        end
      end
  end;
  WriteLn(Count)
end.
