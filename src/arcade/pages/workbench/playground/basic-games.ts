export const BASIC_GAMES: Readonly<Record<string, string>> = {
  Tower: `REM Tower
REM What hangs over the edge is cut off.
best%=0
REPEAT
  MODE 2:VDU 23,1,0;0;0;0;
  left%=440:wide%=400:floors%=0
  PRINT TAB(3,2);"SPACE TO DROP"
  GCOL 0,7:PROCblock(left%,0)
  REPEAT
    PROCslide:PROCdrop
  UNTIL wide%<=0 OR floors%=20
  IF floors%>best% THEN best%=floors%
  IF wide%>0 THEN PRINT TAB(3,2);"TOPPED OUT!  " ELSE PRINT TAB(3,2);"IT FELL OFF! "
  PRINT TAB(12,0);"BEST ";best%
  REPEAT UNTIL NOT INKEY(-99)
  REPEAT UNTIL INKEY(-99)
UNTIL FALSE

DEF PROCslide
y%=40*floors%+40:x%=0
dx%=16+8*(floors% DIV 4):held%=TRUE
GCOL 3,1+floors% MOD 6:PROCblock(x%,y%)
REPEAT
  next%=TIME+6
  IF x%+dx%<0 OR x%+dx%+wide%>1280 THEN dx%=-dx%
  REM Only the two ends change.
  PROCstrip(x%):PROCstrip(x%+wide%):x%=x%+dx%
  REPEAT
    IF NOT INKEY(-99) THEN held%=FALSE
    drop%=INKEY(-99) AND NOT held%
  UNTIL drop% OR TIME>=next%
UNTIL drop%
PROCblock(x%,y%)
ENDPROC

DEF PROCdrop
miss%=ABS(x%-left%):wide%=wide%-miss%
IF wide%<=0 THEN SOUND 0,-15,6,10:ENDPROC
IF x%>left% THEN left%=x%
PROCblock(left%,y%):floors%=floors%+1
SOUND 1,-12,48+8*floors%,2
IF miss%=0 THEN SOUND 1,-15,200,3
PRINT TAB(0,0);"FLOORS ";floors%
ENDPROC

DEF PROCblock(X%,Y%):PROCbox(X%,X%+wide%,Y%):ENDPROC

DEF PROCstrip(X%)
IF dx%>0 THEN PROCbox(X%,X%+dx%,y%) ELSE PROCbox(X%+dx%,X%,y%)
ENDPROC

DEF PROCbox(L%,R%,Y%)
FOR I%=Y% TO Y%+28 STEP 4:MOVE L%,I%:DRAW R%-8,I%:NEXT
ENDPROC
`,

  Rapids: `REM Rapids
REM The river narrows, and quickens.
DIM bank%(31),wide%(31):best%=0
REPEAT
  MODE 1:VDU 23,1,0;0;0;0;
  VDU 19,0,2;0;19,2,4;0;
  VDU 23,224,24,60,60,255,60,60,24,24
  L%=12:W%=16:X%=20:bend%=0:row%=0
  FOR I%=0 TO 31:PROCriver:NEXT
  PROCsay("Z and X steer. SPACE starts.")
  REPEAT
    next%=TIME+10-row% DIV 200
    X%=X%+INKEY(-98)-INKEY(-67)
    IF RND(5)=1 THEN bend%=RND(3)-2
    IF L%+bend%<1 OR L%+W%+bend%>38 THEN bend%=-bend%
    L%=L%+bend%*(row% MOD 2)
    IF row% MOD 50=0 AND W%>4 THEN W%=W%-1:SOUND 1,-10,160,1
    PROCriver
    PRINT TAB(X%,8);CHR$224;
    here%=(row%+8) MOD 32:gap%=X%-bank%(here%)
    REPEAT UNTIL TIME>=next%
  UNTIL gap%<0 OR gap%>=wide%(here%)
  SOUND 0,-15,6,12
  IF row%-32>best% THEN best%=row%-32
  PROCsay("Aground at "+STR$(row%-32)+" m. Best "+STR$best%+". SPACE")
UNTIL FALSE

DEF PROCriver
bank%(row% MOD 32)=L%:wide%(row% MOD 32)=W%:row%=row%+1
COLOUR 128:VDU 31,0,31,10
COLOUR 130:PRINT TAB(L%,31);SPC(W%);
ENDPROC

DEF PROCsay(text$)
COLOUR 129:PRINT TAB(20-LEN(text$) DIV 2,3);text$
REPEAT UNTIL NOT INKEY(-99)
REPEAT UNTIL INKEY(-99)
ENDPROC
`,

  Bricks: `REM Bricks
REM The bat's ends send the ball their way.
REPEAT
  MODE 5:VDU 23,1,0;0;0;0;19,3,6;0;
  VDU 23,224,0,254,254,254,254,254,254,0
  VDU 23,225,0,24,60,60,60,60,24,0
  score%=0:balls%=3:bat%=8:bricks%=0
  REPEAT
    IF bricks%=0 THEN PROCwall
    PROCserve
    REPEAT:PROCmove:UNTIL Y%>29 OR bricks%=0
    PRINT TAB(X%,Y%);" ";
    IF Y%>29 THEN balls%=balls%-1:SOUND 0,-15,6,6
  UNTIL balls%=0
  PROCsay("GAME OVER. SPACE")
UNTIL FALSE

DEF PROCwall
FOR R%=4 TO 8
  COLOUR 1+R% MOD 2:PRINT TAB(0,R%);STRING$(20,CHR$224);
NEXT:COLOUR 3:bricks%=100
ENDPROC

DEF PROCserve
PROCbat(0):PROCsay("Z X MOVE. SPACE")
X%=bat%+1:Y%=28:dx%=2*RND(2)-3:dy%=-1
ENDPROC

DEF PROCmove
next%=TIME+9-score% DIV 40
PROCbat(INKEY(-98)-INKEY(-67))
oldx%=X%:oldy%=Y%
IF X%+dx%<0 OR X%+dx%>19 THEN dx%=-dx%
IF Y%=2 THEN dy%=1
IF Y%=28 AND dy%>0 THEN PROCbounce
X%=X%+dx%:Y%=Y%+dy%
IF Y%<9 THEN IF POINT(64*X%+24,1008-32*Y%) THEN PROChit
PRINT TAB(oldx%,oldy%);" ";TAB(X%,Y%);CHR$225;
REPEAT UNTIL TIME>=next%
ENDPROC

DEF PROCbounce
at%=X%-bat%:IF at%<-1 OR at%>4 THEN ENDPROC
dy%=-1:SOUND 1,-12,60,1
IF at%<1 AND X%>0 THEN dx%=-1
IF at%>2 AND X%<19 THEN dx%=1
REM A nudge, or half of the bricks could never be hit.
IF RND(2)=1 AND X%>1 AND X%<18 THEN X%=X%-dx%
ENDPROC

DEF PROChit
dy%=-dy%:score%=score%+1:bricks%=bricks%-1
SOUND 1,-12,200-12*Y%,1:PRINT TAB(6,0);score%
ENDPROC

DEF PROCbat(D%)
IF bat%+D%>=0 AND bat%+D%<=16 THEN bat%=bat%+D%
PRINT TAB(0,29);SPC(bat%);STRING$(4,CHR$224);SPC(16-bat%);
ENDPROC

DEF PROCsay(text$)
PRINT TAB(0,0);"SCORE ";score%;TAB(13,0);"BALLS ";balls%
PRINT TAB(2,16);text$
REPEAT UNTIL NOT INKEY(-99)
REPEAT UNTIL INKEY(-99)
PRINT TAB(2,16);SPC(16)
ENDPROC
`,
};
