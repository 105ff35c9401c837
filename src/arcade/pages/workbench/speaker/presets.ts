export const SEQUENCES: Readonly<Record<string, string>> = {
  "Power up": `for step := 1 to 5 do
  for i := 0 to 11 do
  begin
    Sound(150 * step + 40 * i);
    Delay(12);
  end;
NoSound;`,

  Beep: "Sound(440);\nDelay(300);\nNoSound;",

  Siren: `for i := 0 to 500 do
begin
  Sound(Round(800 + 300 * Sin(i / 20)));
  Delay(5);
end;
NoSound;`,

  Explosion: `{ There is no noise, so jump about at random }
for i := 300 downto 1 do
begin
  Sound(30 + Random(4 * i));
  Delay(4);
end;
NoSound;`,

  "Fake chord": `{ One voice, changing too fast to follow }
for i := 1 to 20 do
begin
  Sound(523); Delay(20);
  Sound(659); Delay(20);
  Sound(784); Delay(20);
end;
NoSound;`,

  Rotor: `for i := 1 to 24 do
begin
  Sound(50 + 4 * i); Delay(45);
  NoSound; Delay(100 - 3 * i);
end;`,

  Click: "{ No Delay at all: the processor sets the pace }\nfor hz := 450 downto 50 do Sound(hz);\nNoSound;",
};
