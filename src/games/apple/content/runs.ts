// A run that clears each sheet by its own idea, as `parseRun` reads it. Each starts on the first tick of its level.

export const RUNS_1983: Readonly<Record<number, string>> = {
  1: `
    220:right 4: 12:up 4: 171:left 39: 126:right 2: 8:down 3: 3:right 2:`,
  2: `
    244:right 2: 8:left 3: 24:down 3: 254:left 2: 3:right 3: 35:down 3: 296:right 2: 14:up 2: 8:right 3:`,
  3: `
    31:right 4: 45:up 3: 60:down 4: 12:right 4: 12:right 4: 29:up 3: 13:left 3: 24:up 3: 35:down 3: 24:right 3:
    3:down 2: 20:right 4: 4:up 5: 35:up 3: 24:down 3: 13:right 3: 33:down 4: 12:right 4: 30:up 2: 14:right 2:
    24:up 3: 24:down 3: 8:left 3: 25:down 4: 20:right 4: 4:up 5: 46:up 2: 57:down 4: 12:right 4: 12:right 4: 51:up
    3: 14:left 2: 3:up 3: 35:down 3: 19:right 3: 8:down 3: 3:right 2:`,
  4: `
    8:left 3: 1:kick 1: 25:right 2: 1:kick 1: 14:left 3: 24:down 3: 8:left 3: 1:kick 1: 25:right 2: 1:kick 1:
    14:left 3: 40:down 3: 8:left 3: 1:kick 21: 23:left 4: 19:right 14: 33:left 5: 1:kick 1: 41:right 2: 43:right
    5: 1:kick 15: 40:right 3: 19:up 2: 3:right 3:`,
  5: `
    149:right 76: 19:right 3: 8:up 3: 61:right 3: 8:down 3: 192:left 76: 40:left 3: 53:down 3: 20:right 4: 4:right
    4: 4:up 4: 19:right 27: 19:right 3: 3:down 3: 40:right 3: 25:up 4: 3:right 3:`,
  6: `
    67:right 3: 1:kick 26: 1:kick 26: 1:kick 1: 62:left 3: 13:down 3: 88:right 3: 14:down 2: 19:left 3: 1:kick 26:
    1:kick 26: 1:kick 37: 19:right 3: 14:down 2: 51:right 3:`,
  7: `
    12:up 4: 20:right 4: 8:left 48: 12:up 4: 31:right 4: 12:down 4: 68:right 4: 12:up 4: 12:up 4: 12:left 4:
    12:down 4: 8:down 3: 35:left 3: 8:up 3: 24:left 3: 8:down 3: 103:right 5: 12:down 4: 12:right 4: 24:up 3:
    13:down 3: 45:left 3: 12:down 4: 73:right 5: 12:down 4: 12:right 4: 35:up 2: 24:down 3: 29:left 3: 28:down 4:
    43:right 5: 12:down 4: 12:right 4: 56:up 3: 14:down 2: 71:right 4: 12:right 4: 8:left 48: 12:up 4: 23:right 4:
    12:down 4: 103:left 5: 12:down 4: 12:left 4: 24:up 3: 13:down 3: 45:right 3: 12:down 4: 73:left 5: 12:down 4:
    12:left 4: 35:up 2: 24:down 3: 29:right 3: 28:down 4: 43:left 5: 12:down 4: 12:left 4: 56:up 3: 14:down 2:
    68:right 4: 12:down 4: 3:right 3:`,
  8: `
    231:right 96: 8:right 3: 24:down 3: 12:left 4: 22:down 2: 23:right 50: 8:left 5: 19:right 48: 9:up 4: 8:left
    3: 35:up 2: 88:left 3: 45:down 3: 370:right 3: 51:left 2: 14:up 2: 112:left 69: 14:down 2: 313:right 3: 3:up
    2: 3:right 3: 20:up 4: 3:right 3:`,
  9: `
    74:right 112: 30:left 2: 67:down 3: 30:right 2: 23:right 5: 40:left 3: 40:up 3: 8:right 3: 43:right 102:
    30:left 2: 40:down 3: 29:right 3: 26:right 6: 51:up 3: 39:right 4: 12:down 4: 53:left 102: 51:left 3: 40:down
    3: 29:right 3: 29:right 7: 51:up 3: 83:right 2: 8:down 3: 123:left 102: 51:left 3: 40:down 3: 29:right 3:
    31:right 8: 51:up 3: 88:right 3: 13:up 3: 3:left 2: 135:left 112: 67:right 3: 24:down 3: 131:left 2: 40:down
    3: 29:right 3: 35:right 9: 51:up 3: 88:right 3: 13:up 3: 67:left 2: 23:left 112: 51:left 3: 67:down 3:
    30:right 2: 317:right 3: 3:left 2: 23:up 4: 19:right 2:`,
  10: `
    8:down 3: 29:left 3: 1:kick 1: 28:left 38: 63:right 47: 51:right 3: 1:kick 1: 29:right 37: 63:left 47: 30:left
    2: 24:down 3: 29:left 3: 1:kick 1: 14:left 3: 1:kick 1: 29:left 37: 143:right 37: 62:right 2: 1:kick 1:
    14:right 3: 1:kick 1: 28:right 38: 143:left 37: 8:left 3: 19:down 2: 67:right 3:`,
  11: `
    19:up 3: 14:right 2: 8:up 3: 1:kick 1: 14:up 36: 8:up 3: 51:right 2: 14:up 2: 35:left 3: 56:down 3: 13:right
    3: 8:up 3: 1:kick 1: 25:up 64: 19:up 3: 19:right 3: 3:up 3: 24:down 3: 19:left 2: 35:down 3: 14:right 2: 3:up
    3: 1:kick 1: 25:up 70: 30:up 2: 3:right 3: 3:up 3: 35:down 3: 3:left 3: 24:down 3: 19:right 2: 3:up 3: 1:kick
    1: 25:up 70: 30:up 2: 3:left 3: 3:up 3: 35:down 3: 3:right 3: 19:down 3: 14:right 2: 8:up 3: 1:kick 1: 25:up
    64: 19:up 3: 19:left 3: 3:up 3: 35:right 3: 46:down 2: 14:right 2: 8:up 3: 1:kick 1: 14:up 36: 8:up 3: 51:left
    2: 14:up 2: 35:right 3: 67:down 3: 35:right 3:`,
  12: `
    52:right 6: 1:kick 40: 23:right 5: 1:kick 40: 94:right 2: 14:down 2: 8:right 3: 8:down 3: 70:left 6: 1:kick
    41: 23:left 5: 1:kick 41: 40:left 3: 33:down 4: 8:up 3: 56:left 3: 8:down 3: 60:right 6: 1:kick 46: 23:right
    5: 1:kick 46: 110:right 2: 8:up 3: 3:right 2:`,
  13: `
    14:up 2: 28:right 4: 3:left 3: 19:down 3: 19:right 3: 12:up 4: 28:right 49: 12:up 4: 36:right 4: 12:down 4:
    28:right 49: 12:up 4: 38:right 2: 8:down 3: 12:down 4: 173:left 27: 30:down 2: 19:right 3: 20:down 4: 12:right
    4: 4:up 5: 14:up 2: 30:left 2: 24:up 3: 8:right 3: 3:up 3: 3:down 3: 14:left 45: 52:right 6: 19:left 3:
    30:down 2: 83:right 3: 20:down 4: 12:right 4: 4:up 5: 14:up 2: 94:left 2: 24:up 3: 8:right 3: 3:up 3: 3:down
    3: 14:left 45: 412:right 3: 32:down 3: 3:right 2:`,
  14: `
    19:down 3: 78:right 2: 23:right 68: 19:right 3: 19:down 3: 13:left 32: 104:left 3: 40:up 3: 23:right 68:
    8:left 3: 19:down 2: 8:right 3: 33:right 68: 8:left 3: 19:down 2: 8:right 3: 33:right 33: 24:up 3: 8:left 3:
    14:up 2: 23:right 68: 19:right 3: 19:down 3: 13:left 67: 19:left 3: 19:down 3: 13:right 32: 35:right 3: 24:up
    3: 3:right 2: 14:up 2: 23:left 68: 8:right 3: 19:down 2: 8:left 3: 33:left 68: 19:left 3: 19:down 3: 13:right
    32: 67:right 3: 24:up 3: 3:right 2: 14:up 2: 23:left 68: 19:left 3: 19:down 3: 13:right 67: 19:right 3:
    19:down 3: 13:left 32: 40:right 3: 40:up 3: 23:left 68: 8:right 3: 19:down 2: 8:left 3: 33:left 68: 8:right 3:
    19:down 2: 8:left 3: 33:left 33: 46:right 2:`,
  15: `
    8:right 3: 17:up 14: 24:down 3: 19:right 2: 3:up 3: 3:down 3: 14:right 27: 14:up 2: 3:right 3: 12:up 14:
    24:down 3: 19:left 2: 3:up 3: 3:down 3: 14:right 27: 46:right 2: 28:up 14: 24:down 3: 19:right 2: 3:up 3:
    3:down 3: 14:left 27: 35:right 3: 28:up 14: 24:down 3: 19:left 2: 3:up 3: 3:down 3: 14:left 27: 30:left 2:
    23:down 4: 12:left 4: 19:up 2: 24:left 3: 3:up 2: 3:down 3: 14:right 2: 30:right 2: 23:down 4: 12:right 4:
    19:up 2: 24:right 3: 3:up 2: 3:down 3: 14:left 27: 46:right 2: 8:up 3: 3:right 2:`,
  16: `
    62:right 2: 14:down 2: 1:left+kick 1: 20:right 64: 3:right 3: 1:kick 1: 20:left 64: 19:down 3: 3:left 3:
    1:kick 1: 20:right 56: 3:right 3: 1:kick 1: 20:left 56: 19:down 3: 3:left 3: 1:kick 1: 20:right 46: 3:right 3:
    1:kick 1: 20:left 46: 14:down 2: 83:right 3:`,
  17: `
    65:right 108: 8:right 3: 45:down 3: 8:left 3: 8:down 3: 163:right 50: 14:left 2: 35:up 3: 1:right+kick 1:
    29:right 37: 52:left 67: 24:down 3: 9:left 4: 3:down 3: 8:left 3: 12:up 5: 19:left 68: 19:left 3: 8:down 3:
    13:left 3: 3:up 2: 1:kick 1: 22:up 13: 3:up 3: 30:right 2: 24:down 3: 3:up 2: 3:down 3: 14:left 84: 3:down 3:
    3:right 3: 13:right 5: 8:up 3: 46:right 2: 46:up 2: 76:left 108: 35:right 3: 46:down 2: 67:left 3: 8:down 3:
    23:right 5: 8:up 3: 56:right 3: 45:up 3: 60:left 108: 51:left 3: 56:down 3: 389:right 2: 30:left 2: 19:up 3:
    40:right 3:`,
  18: `
    30:down 2: 1:right+kick 1: 426:right 3: 3:left 2: 14:up 2: 136:left 3: 13:down 3: 272:right 3: 142:left 2:
    14:down 2: 147:right 3: 19:down 3: 3:right 3:`,
  19: `
    46:right 2: 1:kick 23: 95:right 110: 1:kick 18: 50:right 106: 1:kick 18: 19:right 3: 24:down 3: 13:left 3:
    13:down 3: 13:left 3: 71:left 67: 1:kick 13: 1:kick 18: 75:left 50: 1:kick 13: 67:right 3: 14:up 2: 40:right
    3: 35:down 2: 3:right 3:`,
  20: `
    52:right 6: 1:kick 48: 23:right 5: 1:kick 48: 24:left 3: 24:down 3: 131:right 6: 1:kick 24: 23:right 5: 1:kick
    24: 67:left 3: 19:down 3: 169:right 6: 1:kick 17: 23:right 5: 1:kick 17: 46:right 2: 19:down 3: 3:right 3:`,
  21: `
    8:right 3: 13:down 3: 88:right 3: 46:down 2: 73:right 5: 45:left 3: 19:up 2: 57:left 4: 4:up 5: 8:up 3:
    104:right 3: 19:down 3: 3:up 3: 3:down 3: 14:left 84: 30:up 2: 14:right 2: 24:up 3: 24:left 3: 8:down 3:
    33:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 24:up 3: 3:right 2: 24:up 3: 45:left 3:
    8:down 3: 73:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 24:up 3: 3:right 2: 24:up 3:
    67:left 2: 8:down 3: 113:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 24:up 3: 3:right 2:
    24:up 3: 88:left 3: 8:down 3: 153:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 24:up 3:
    3:right 2: 24:up 3: 109:left 3: 8:down 3: 193:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2:
    99:left 3: 24:up 3: 29:left 3: 13:up 3: 3:right 2: 233:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3:
    11:right 2: 99:left 3: 14:up 2: 40:left 3: 35:down 2: 3:left 3:`,
  22: `
    8:right 3: 3:up 2: 1:kick 1: 14:right 3: 24:up 13: 1:left+kick 6: 31:down 2: 115:right 3: 3:up 3: 1:kick 1:
    14:left 3: 24:up 13: 1:right+kick 6: 15:down 2: 14:left 2: 12:up 14: 14:down 2: 30:right 2: 3:up 3: 1:kick 1:
    14:left 3: 13:up 29: 1:right+kick 4: 17:down 2: 40:left 3: 12:up 14: 19:down 3: 51:right 3: 8:up 3: 1:kick 1:
    14:left 3: 14:up 28: 1:right+kick 4: 17:down 2: 94:left 2: 12:up 14: 14:down 2: 30:left 2: 3:up 3: 1:kick 1:
    14:right 3: 13:up 29: 1:left+kick 4: 17:down 2: 40:right 3: 12:up 14: 19:down 3: 51:left 3: 8:up 3: 1:kick 1:
    14:right 3: 14:up 28: 1:left+kick 4: 33:down 2: 136:right 3:`,
  23: `
    19:right 3: 1:kick 29: 8:up 3: 35:right 2: 8:down 3: 23:right 5: 24:left 3: 8:up 3: 19:left 2: 8:down 3:
    1:right+kick 37: 35:right 3: 43:right 11: 67:left 3: 24:down 3: 115:right 2: 8:down 3: 1:left+kick 30: 8:up 3:
    35:left 2: 8:down 3: 23:left 5: 24:right 3: 8:up 3: 19:right 2: 8:down 3: 1:left+kick 38: 35:left 3: 43:left
    11: 67:right 3: 24:down 3: 13:right 3:`,
  24: `
    56:right 3: 24:down 3: 12:left 4: 24:right 3: 19:up 2: 8:down 3: 20:right 4: 3:left 2: 8:down 3: 20:right 4:
    29:left 3: 19:up 2: 35:down 3: 14:left 2: 1:kick 1: 20:right 77: 14:right 2: 1:kick 1: 29:right 37: 52:left
    29: 30:left 2: 40:up 3: 51:left 2: 72:down 3: 51:right 2: 3:up 3: 1:kick 1: 25:up 64: 19:up 3: 14:right 2:
    19:up 3: 40:down 3: 13:left 3: 24:down 3: 8:right 3: 3:up 2: 1:kick 1: 25:up 64: 19:up 3: 3:right 3: 19:up 3:
    40:down 3: 3:left 2: 24:down 3: 8:right 3: 3:up 3: 1:kick 1: 25:up 64: 19:up 3: 3:left 3: 19:up 3: 67:down 3:
    14:right 2: 3:up 3: 1:kick 1: 25:up 64: 19:up 3: 14:left 2: 19:up 3: 67:down 3: 78:right 2:`,
};

export const RUNS_ARCADE: Readonly<Record<number, string>> = {
  1: `
    220:right 4: 12:up 4: 171:left 39: 56:right 33: 67:right 3: 8:down 3: 3:right 2:`,
  2: `
    244:right 2: 8:left 3: 24:down 3: 254:left 2: 3:right 3: 35:down 3: 296:right 2: 14:up 2: 8:right 3:`,
  3: `
    31:right 4: 45:up 3: 60:down 4: 12:right 4: 12:right 4: 29:up 3: 13:left 3: 24:up 3: 35:down 3: 24:right 3:
    3:down 2: 20:right 4: 4:up 5: 35:up 3: 24:down 3: 13:right 3: 3:down 2: 28:down 4: 12:right 4: 30:up 2:
    14:right 2: 24:up 3: 24:down 3: 8:left 3: 25:down 4: 20:right 4: 4:up 5: 46:up 2: 24:down 24: 1:left+kick 8:
    31:down 4: 12:right 4: 12:right 4: 51:up 2: 14:left 2: 3:up 3: 35:down 3: 19:right 3: 8:down 3: 3:right 2:`,
  4: `
    8:left 3: 1:kick 1: 25:right 2: 1:kick 1: 14:left 3: 24:down 3: 8:left 3: 1:kick 1: 25:right 2: 1:kick 1:
    14:left 3: 40:down 3: 8:left 3: 1:kick 21: 23:left 4: 19:right 14: 33:left 5: 1:kick 1: 41:right 2: 43:right
    5: 1:kick 59: 1:right+kick 10: 40:right 3: 19:up 2: 3:right 3:`,
  5: `
    149:right 76: 19:right 3: 8:up 3: 61:right 3: 8:down 3: 192:left 40: 1:up+kick 35: 40:left 3: 53:down 3:
    20:right 4: 4:right 4: 4:up 4: 19:right 27: 19:right 3: 3:down 3: 40:right 3: 25:up 4: 3:right 3:`,
  6: `
    67:right 3: 1:kick 26: 1:kick 26: 1:kick 1: 62:left 3: 13:down 3: 88:right 3: 14:down 2: 19:left 3: 1:kick 26:
    1:kick 26: 1:kick 37: 19:right 14: 1:down+kick 8: 14:down 2: 51:right 3:`,
  7: `
    12:up 4: 20:right 4: 8:left 48: 12:up 4: 31:right 4: 12:down 4: 68:right 4: 12:up 4: 12:up 4: 12:left 4:
    12:down 4: 8:down 3: 35:left 3: 8:up 3: 24:left 3: 8:down 3: 103:right 5: 12:down 4: 12:right 4: 24:up 3:
    13:down 3: 45:left 3: 12:down 4: 73:right 5: 12:down 4: 4:right 4: 4:right 4: 35:up 2: 24:down 3: 29:left 3:
    28:down 4: 43:right 5: 12:down 4: 12:right 4: 56:up 3: 14:down 2: 71:right 4: 12:right 4: 8:left 48: 12:up 4:
    23:right 4: 12:down 4: 23:left 28: 63:left 10: 23:left 5: 12:down 4: 12:left 4: 24:up 3: 14:down 2: 46:right
    2: 12:down 4: 73:left 5: 12:down 4: 12:left 4: 35:up 2: 19:down 16: 1:left+kick 8: 3:down 3: 30:right 2:
    28:down 4: 43:left 5: 12:down 4: 12:left 4: 13:up 47: 3:up 4: 1:left+kick 8: 35:up 3: 14:down 2: 68:right 4:
    12:down 4: 3:right 3:`,
  8: `
    231:right 96: 8:right 3: 24:down 3: 12:left 4: 22:down 2: 23:right 50: 8:left 5: 8:right 39: 3:right 39:
    3:right 48: 9:up 4: 8:left 3: 35:up 2: 88:left 3: 45:down 3: 370:right 3: 51:left 2: 14:up 2: 4:left 36:
    1:down+kick 9: 1:right+kick 8: 104:left 69: 14:down 2: 101:right 20: 1:up+kick 8: 212:right 3: 3:up 2: 3:right
    3: 20:up 4: 3:right 3:`,
  9: `
    74:right 112: 30:left 2: 67:down 3: 30:right 2: 23:right 5: 19:left 13: 1:up+kick 8: 19:left 3: 40:up 3:
    8:right 3: 43:right 102: 30:left 2: 3:down 25: 1:down+kick 8: 24:down 17: 1:up+kick 8: 8:down 3: 29:right 3:
    26:right 6: 51:up 3: 39:right 4: 12:down 4: 53:left 109: 1:left+kick 27: 1:left+kick 10: 51:left 3: 40:down 3:
    29:right 3: 29:right 7: 24:up 6: 1:up+kick 8: 24:up 3: 83:right 2: 8:down 3: 113:left 14: 1:up+kick 8: 13:left
    101: 51:left 3: 40:down 3: 29:right 3: 31:right 8: 19:up 33: 1:up+kick 13: 30:up 2: 88:right 3: 13:up 3:
    3:left 2: 135:left 135: 3:right 3: 62:right 2: 24:down 3: 29:left 22: 1:up+kick 8: 88:left 39: 1:left+kick 8:
    8:left 3: 40:down 3: 30:right 2: 35:right 9: 35:up 27: 1:right+kick 8: 14:up 2: 88:right 3: 13:up 3: 51:left
    15: 14:left 2: 23:left 119: 1:left+kick 10: 51:left 3: 67:down 3: 30:right 2: 317:right 3: 3:left 2: 23:up 4:
    19:right 2:`,
  10: `
    8:down 3: 29:left 3: 1:kick 1: 28:left 38: 63:right 47: 51:right 3: 1:kick 1: 29:right 37: 63:left 47: 30:left
    2: 24:down 3: 3:left 2: 24:left 3: 1:kick 1: 14:left 3: 1:kick 1: 29:left 37: 143:right 37: 24:right 4:
    1:right+kick 8: 35:right 3: 1:kick 1: 14:right 3: 1:kick 1: 28:right 38: 75:left 7: 70:left 97: 1:left+kick
    16: 1:left+kick 56: 8:left 3: 19:down 2: 67:right 3:`,
  11: `
    19:up 3: 14:right 2: 8:up 3: 1:kick 1: 14:up 36: 8:up 3: 51:right 2: 14:up 2: 35:left 3: 56:down 3: 13:right
    3: 8:up 3: 1:kick 1: 25:up 64: 19:up 3: 19:right 3: 3:up 3: 24:down 3: 19:left 2: 35:down 3: 14:right 2: 3:up
    3: 1:kick 1: 25:up 70: 3:up 13: 1:right+kick 8: 24:up 3: 3:right 2: 3:up 3: 35:down 3: 3:left 3: 24:down 3:
    13:right 41: 1:right+kick 8: 3:right 3: 3:up 3: 1:kick 1: 25:up 35: 1:left+kick 34: 30:up 2: 3:left 3: 3:up 3:
    35:down 3: 3:right 3: 8:down 24: 1:down+kick 8: 8:down 3: 13:right 3: 8:up 3: 1:kick 1: 9:up 84: 3:up 34: 8:up
    5: 19:up 3: 19:left 3: 3:up 3: 35:right 3: 19:down 22: 1:left+kick 8: 24:down 3: 13:right 3: 8:up 3: 1:kick 1:
    14:up 60: 8:up 3: 13:left 38: 1:left+kick 9: 1:down+kick 8: 35:left 3: 14:up 2: 35:right 3: 67:down 3:
    35:right 3:`,
  12: `
    52:right 6: 1:kick 40: 23:right 5: 1:kick 40: 94:right 2: 14:down 2: 8:right 3: 8:down 3: 70:left 6: 1:kick
    41: 23:left 5: 1:kick 94: 1:left+kick 8: 40:left 3: 33:down 4: 8:up 3: 56:left 3: 8:down 3: 60:right 6: 1:kick
    46: 23:right 5: 1:kick 46: 19:right 4: 1:up+kick 8: 88:right 3: 8:up 3: 3:right 3:`,
  13: `
    14:up 2: 28:right 293: 3:left 3: 19:down 3: 19:right 3: 12:up 4: 28:right 201: 12:up 4: 36:right 4: 12:down 4:
    28:right 343: 1:up+kick 76: 1:up+kick 123: 1:up+kick 35: 14:up 2: 14:right 41: 1:left+kick 8: 14:right 2:
    14:down 2: 12:down 4: 174:left 26: 30:down 2: 19:right 3: 20:down 4: 12:right 4: 4:up 5: 14:up 2: 30:left 2:
    24:up 3: 8:right 3: 3:up 3: 3:down 3: 14:left 108: 52:right 6: 19:left 3: 30:down 2: 83:right 3: 20:down 4:
    12:right 4: 4:up 5: 14:up 2: 94:left 2: 24:up 3: 8:right 3: 3:up 3: 3:down 3: 14:left 194: 1:up+kick 103:
    1:up+kick 65: 1:up+kick 30: 1:up+kick 30: 251:right 45: 1:left+kick 8: 35:right 34: 1:left+kick 8: 122:right
    2: 32:down 3: 3:right 2:`,
  14: `
    19:down 3: 78:right 2: 23:right 68: 19:right 3: 19:down 3: 13:left 32: 104:left 3: 40:up 3: 23:right 68:
    8:left 3: 19:down 2: 8:right 3: 23:right 39: 13:right 67: 8:left 3: 19:down 2: 8:right 3: 33:right 33: 24:up
    3: 8:left 3: 14:up 2: 23:right 68: 19:right 3: 19:down 3: 13:left 67: 19:left 3: 19:down 3: 13:right 32:
    35:right 3: 3:up 4: 1:up+kick 8: 19:up 3: 3:right 3: 14:up 2: 23:left 87: 8:right 3: 13:down 14: 1:down+kick
    8: 3:down 3: 8:left 3: 33:left 95: 1:right+kick 10: 19:left 3: 19:down 3: 13:right 32: 67:right 3: 24:up 3:
    3:right 2: 14:up 2: 23:left 39: 1:right+kick 35: 1:left+kick 10: 14:left 12: 1:down+kick 8: 3:left 3: 19:down
    3: 13:right 67: 8:right 51: 1:right+kick 9: 1:up+kick 42: 1:up+kick 8: 8:right 3: 19:down 2: 13:left 32:
    40:right 3: 40:up 3: 23:left 74: 1:right+kick 9: 1:left+kick 42: 1:left+kick 10: 8:right 3: 19:down 2: 8:left
    3: 33:left 97: 1:up+kick 39: 1:right+kick 9: 1:up+kick 9: 8:right 3: 19:down 2: 8:left 3: 33:left 33: 24:right
    3: 19:right 2:`,
  15: `
    8:right 3: 17:up 14: 24:down 3: 19:right 2: 3:up 3: 3:down 3: 14:right 27: 14:up 2: 3:right 3: 12:up 14:
    24:down 3: 19:left 2: 3:up 3: 3:down 3: 14:right 27: 46:right 2: 28:up 14: 24:down 3: 19:right 2: 3:up 3:
    3:down 3: 14:left 55: 1:left+kick 9: 35:right 3: 28:up 14: 24:down 3: 19:left 2: 3:up 3: 3:down 3: 14:left 37:
    1:left+kick 9: 30:left 2: 23:down 4: 12:left 4: 19:up 2: 3:left 24: 1:right+kick 8: 19:left 3: 3:up 3: 3:down
    3: 14:right 2: 30:right 3: 1:right+kick 8: 23:down 4: 12:right 4: 19:up 2: 24:right 3: 3:up 2: 3:down 3:
    14:left 39: 1:left+kick 10: 46:right 2: 8:up 3: 3:right 2:`,
  16: `
    62:right 2: 14:down 2: 1:left+kick 1: 20:right 64: 3:right 3: 1:kick 1: 20:left 64: 19:down 3: 3:left 3:
    1:kick 1: 20:right 56: 3:right 3: 1:kick 1: 20:left 56: 19:down 3: 3:left 3: 1:kick 1: 20:right 46: 3:right 3:
    1:kick 1: 20:left 46: 14:down 2: 83:right 3:`,
  17: `
    65:right 108: 8:right 3: 45:down 3: 8:left 3: 8:down 3: 163:right 50: 14:left 2: 3:up 18: 1:up+kick 8: 30:up
    2: 1:right+kick 1: 29:right 37: 52:left 67: 24:down 3: 9:left 4: 3:down 3: 8:left 3: 12:up 5: 19:left 68:
    19:left 3: 8:down 3: 13:left 3: 3:up 2: 1:kick 1: 22:up 13: 3:up 3: 30:right 2: 3:down 38: 1:right+kick 8:
    19:down 3: 3:up 3: 3:down 3: 14:left 84: 3:down 3: 3:right 3: 13:right 5: 24:up 5: 1:right+kick 8: 46:right 2:
    30:up 2: 76:left 95: 1:right+kick 12: 35:right 26: 1:down+kick 8: 46:down 2: 67:left 3: 8:down 3: 23:right 5:
    24:up 3: 46:right 3: 1:right+kick 8: 8:right 4: 1:up+kick 8: 30:up 2: 61:left 108: 51:left 3: 56:down 3:
    130:right 35: 1:up+kick 27: 1:up+kick 8: 79:right 50: 1:left+kick 8: 104:right 55: 1:left+kick 8: 70:right 3:
    13:left 8: 1:left+kick 27: 1:left+kick 8: 14:left 2: 19:up 3: 40:right 3:`,
  18: `
    30:down 2: 1:right+kick 1: 426:right 4: 3:left 14: 1:up+kick 8: 14:up 2: 136:left 3: 13:down 3: 193:right 16:
    81:right 3: 56:left 15: 83:left 3: 14:down 2: 147:right 3: 19:down 3: 3:right 3:`,
  19: `
    46:right 2: 1:kick 23: 95:right 110: 1:kick 18: 50:right 106: 1:kick 18: 3:right 15: 8:right 25: 3:right 25:
    1:down+kick 8: 24:down 3: 13:left 3: 13:down 3: 13:left 3: 71:left 67: 1:kick 13: 1:kick 18: 75:left 50:
    1:kick 28: 1:right+kick 10: 35:right 26: 1:right+kick 8: 30:right 2: 14:up 2: 40:right 3: 35:down 2: 3:right
    3:`,
  20: `
    52:right 6: 1:kick 48: 23:right 5: 1:kick 48: 24:left 3: 24:down 3: 131:right 6: 1:kick 24: 23:right 5: 1:kick
    24: 67:left 3: 19:down 3: 169:right 6: 1:kick 17: 23:right 5: 1:kick 17: 46:right 2: 19:down 3: 3:right 3:`,
  21: `
    8:right 3: 13:down 3: 88:right 3: 46:down 2: 73:right 5: 45:left 3: 19:up 2: 57:left 4: 4:up 5: 8:up 3:
    104:right 3: 19:down 3: 3:up 3: 3:down 3: 14:left 84: 30:up 2: 14:right 2: 24:up 3: 24:left 3: 8:down 3:
    33:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 32: 24:up 3: 3:right 2: 24:up 3: 24:left 35:
    1:left+kick 8: 19:left 3: 8:down 3: 73:right 102: 3:right 53: 1:up+kick 8: 3:right 3: 30:down 2: 8:left 3:
    8:down 3: 11:right 2: 24:up 3: 3:right 2: 19:up 29: 1:left+kick 8: 3:up 3: 14:left 21: 1:right+kick 8: 51:left
    3: 8:down 3: 113:right 6: 1:up+kick 95: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 24:up 47:
    3:right 14: 1:up+kick 8: 24:up 35: 1:left+kick 8: 24:left 15: 62:left 2: 8:down 3: 103:right 6: 1:up+kick 9:
    1:up+kick 9: 1:up+kick 8: 53:right 102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 24:up 3: 3:right
    3: 1:up+kick 8: 14:up 3: 1:left+kick 8: 8:up 3: 109:left 3: 8:down 3: 143:right 6: 1:up+kick 18: 1:up+kick 8:
    53:right 102: 3:right 72: 1:left+kick 15: 1:left+kick 8: 3:right 3: 30:down 2: 8:left 3: 8:down 3: 11:right 2:
    131:left 3: 40:up 3: 3:right 2: 143:right 14: 33:right 12: 1:up+kick 8: 23:right 10: 1:up+kick 8: 43:right
    102: 8:right 3: 29:down 3: 8:left 3: 8:down 3: 11:right 2: 142:left 2: 19:down 3: 3:left 3:`,
  22: `
    8:right 3: 3:up 2: 1:kick 1: 14:right 3: 24:up 13: 1:left+kick 6: 31:down 2: 115:right 3: 3:up 3: 1:kick 1:
    14:left 3: 24:up 13: 1:right+kick 6: 15:down 2: 14:left 2: 12:up 14: 14:down 2: 30:right 2: 3:up 3: 1:kick 1:
    14:left 3: 13:up 29: 1:right+kick 4: 17:down 2: 30:left 3: 1:left+kick 8: 8:left 3: 12:up 14: 19:down 3:
    51:right 3: 8:up 3: 1:kick 1: 14:left 3: 14:up 28: 1:right+kick 4: 17:down 2: 51:left 11: 1:up+kick 15:
    1:right+kick 8: 40:left 3: 12:up 14: 14:down 2: 30:left 2: 3:up 3: 1:kick 1: 14:right 3: 13:up 29: 1:left+kick
    4: 17:down 2: 30:right 26: 1:right+kick 17: 8:right 3: 15:up 12: 19:down 3: 51:left 3: 8:up 3: 1:kick 1:
    14:right 3: 14:up 28: 1:left+kick 4: 33:down 2: 40:right 10: 1:up+kick 8: 94:right 2:`,
  23: `
    19:right 3: 1:kick 29: 8:up 3: 35:right 2: 8:down 3: 23:right 5: 24:left 3: 8:up 3: 19:left 2: 8:down 3:
    1:right+kick 37: 35:right 3: 43:right 11: 67:left 3: 24:down 3: 115:right 2: 8:down 3: 1:left+kick 30: 8:up 3:
    35:left 2: 8:down 3: 23:left 5: 24:right 3: 8:up 3: 19:right 2: 8:down 3: 1:left+kick 30: 1:right+kick 10:
    35:left 3: 43:left 11: 24:right 3: 40:right 3: 14:down 30: 1:down+kick 9: 1:up+kick 8: 8:down 3: 13:right 3:`,
  24: `
    56:right 3: 24:down 3: 12:left 4: 24:right 3: 19:up 2: 8:down 3: 20:right 4: 3:left 2: 8:down 3: 20:right 4:
    29:left 3: 19:up 2: 35:down 3: 14:left 2: 1:kick 1: 20:right 77: 14:right 2: 1:kick 1: 29:right 37: 52:left
    29: 30:left 2: 40:up 3: 51:left 2: 72:down 20: 1:right+kick 8: 51:right 3: 3:up 3: 1:kick 1: 25:up 64: 19:up
    3: 14:right 2: 19:up 43: 40:down 3: 13:left 3: 3:down 5: 1:down+kick 8: 19:down 3: 8:right 3: 3:up 2: 1:kick
    1: 25:up 54: 1:right+kick 10: 19:up 3: 3:right 23: 1:right+kick 8: 19:up 3: 30:down 32: 1:left+kick 8: 8:down
    3: 3:left 2: 14:down 52: 1:up+kick 8: 8:down 3: 8:right 3: 3:up 3: 1:kick 1: 25:up 49: 1:right+kick 12:
    1:left+kick 10: 19:up 3: 3:left 3: 3:up 3: 14:up 2: 40:down 4: 1:down+kick 8: 24:down 3: 13:right 3: 3:up 2:
    1:kick 1: 25:up 43: 1:left+kick 20: 19:up 3: 14:left 2: 19:up 3: 19:down 9: 1:down+kick 8: 46:down 2: 78:right
    2:`,
};
