/** For each of levels 1 to 8, keys that clear it with one life, as `parseRun` reads them. */
export const RUNS: readonly string[] = [
  `48:left 32:right+up 20:left 65:right 77:left+up 97:right 65:right+down 65:left+up 53:right 49:left+up 21:right
  36:left 1:jump 19: 5:left 1:right+jump 18: 21:up 13:right 9:left 1:left+jump 2: 1:up 1:left+jump 22: 34:left 1:
  3:left 1:jump 19: 14:right 1:left+jump 19: 52:left 50:right+up 1:left+jump 23: 12:left 1:right+jump 19:
  44:right+up 1:jump 19: 11:left 1:right+jump 19: 19:left 1:left+jump 19: 24:left`,
  `56:left 78:right 1:right+jump 3: 1:right+jump 15: 1:right+jump 15: 34:right 5:left 1:left+jump 15: 75:left
  1:right+jump 19: 1:right+jump 3: 5:right 1:right+jump 15: 1:left+jump 22: 1:left+jump 22: 37:left 1:right+jump 19:
  34:right 1:right+jump 15: 1:right+jump 15: 1:right+jump 15: 10:right 1:left+jump 19: 1:right+jump 19: 8:left
  14:left+up 1:left+jump 7: 25:left 1:left+jump 19: 23:left 1:left+jump 15: 1:left+jump 15: 16:left 12:right
  31:left+up 1:left 12:right 20:left+down 66:right 1:right+jump 19: 52:right 1:left+jump 19: 2:right 1:right+jump
  19: 23:left 1:left+jump 19: 22:left 1:left+jump 19: 17:left 1:left+jump 15: 1:left+jump 15: 16:left 1:left+jump
  19: 4:left 20:left+up 25:right 1:right+jump 20: 15:right 5:left 1:left+jump 14: 21:up 12:left 30:right
  1:right+jump 19: 42:right 16:left+down 13:right 86:left 1:left+jump 11: 19:up 28:right 1:right+jump 19: 45:right`,
  `56:left 12:right 31:left+up 1:left 56:right 1:right+jump 21: 1:right+jump 17: 36:right 20:left+down 13:right
  13:left 57:left+up 10:right 1:left+jump 81: 2:right 1:right+jump 7: 59:right 37:left 20:left+up 32:right
  20:left+up 5:right 41:left 36:right 52:left+down 19:left 1:left+jump 21: 1:left 1:left+jump 20: 38:left 38:right
  1:right+jump 68: 1:left+jump 13: 49:left 15:right 30:left+down 10:right 3:left+up 1:jump 18: 4:up 1:left+jump 23:
  12:left`,
  `36:left 31:left+up 1:left 75:right 1:right+jump 3: 1:jump 3: 1:jump 3: 1:jump 3: 2:right 4:left+up 4:up 12:left
  12:right 16:left+up 7:right 1:right+jump 22: 39:right 1:left+jump 11: 11:up 13:right 13:left 43:left+up 1:left
  1:left+jump 26: 17:left 15:left+up 43:left 1:left+jump 22: 41:left 23:right 16:left+up 16:up 5:right`,
  `56:left 28:right 64:left+up 13:right 13:left 23:left+up 1:left 79:right 1:right+jump 18: 13:up 78:right 48:left
  1:left+jump 19: 4:up 1:left+jump 21: 1:right+jump 30: 47:right 11:left+up 1:right+jump 6: 32:up 5:right 13:left
  1:left+jump 34: 27:right 37:left+up 1:left+jump 3: 1:left+jump 3: 1:right 1:left+jump 3: 1:right+jump 3: 1:jump 3:
  1:left+jump 3: 1:left+jump 15: 109:left 1:right+jump 19: 17:right 32:left+up 64:right 1:left+jump 19: 3:right
  1:right+jump 16: 3:up 1:right+jump 6: 47:up 19:left 1:left+jump 19: 9:left 1:left+jump 19: 47:left`,
  `12:right 12:left+up 1:jump 16: 2:up 1:left+jump 28: 4:left 1:left+jump 19: 15:left 16:right 1:right+jump 19:
  52:right 1:right+jump 10: 18:up 1:left+jump 32: 39:left 1:right+jump 19: 30:right 1:right+jump 20: 1:up
  1:right+jump 16: 4:right 6:left 1:left+jump 13: 20:up 1:right+jump 15: 12:right 1:right+jump 10: 23:up 23:left
  1:left+jump 29: 1:right+jump 26: 31:right 32:left 1:left+jump 34: 53:left 1:left+jump 19: 1:left 28:left+up
  28:right 1:right+jump 10: 7:up 1:right+jump 19: 24:right 1:right+jump 10: 1:up 26:left+up 1:jump 16: 1:up
  1:right+jump 29: 2:right 28:left+up 13:right 24:left 1:left+jump 26: 17:left 1:right+jump 19: 1:left+jump 19:
  25:left 1:left+jump 14: 1:up 1:jump 16: 1:up 18:left+down 1:left+jump 22: 1:right 1:left+jump 18:`,
  `5:right 1:right+jump 34:right 1:right+jump 23:right 58: 1:right+jump 20:right 154: 2:left 1:left+jump 52:left
  1:right+jump 48:right 11:left 1:left+jump 16:left 1:left+jump 28:left 1:left+jump 12:left 1:up+left 33:up 19: 4:up
  19: 4:up 21: 4:up 9: 1:up 32: 1:jump 3: 5:up 1:left+jump 19:left 21: 3:right 1:right+jump 18:right 1:up+right
  20:up 1:right+jump 6:right 1:up+right 1:right+jump 12:right 5:left 8: 1:right+jump 30:right 1:left+jump 44:left
  1:left+jump 19:left 1:left+jump 6:left 1:left+jump 3:left 1:left+jump 25:left 1:right+jump 19:right 1:jump 22:
  35:left 6:right 1:right+jump 15:right 1:right+jump 25:right 1:left+jump 34:left`,
  `7:left 1:left+jump 15: 1:left 1:left+jump 16: 1:right+jump 22: 1:right+jump 22: 1:right+jump 20: 14:right
  1:right+jump 15: 8:right 1:right+jump 15: 4:right 14:left+up 1:left+jump 6: 25:up 5:right 13:left 19:left+up
  1:left 51:right 8:left 1:left+jump 21: 1:up 1:left+jump 20: 35:left 12:left+up 13:right 13:left 12:left+up 5:right
  8:left 1:left+jump 27: 1:up 1:left+jump 14: 13:up 4:left 12:right 16:left+up 16:right 12:left+up 12:right
  1:right+jump 15: 1:right 31:left 20:right 1:jump 19: 16:left 1:left+jump 27: 1:up 1:left+jump 22: 5:left`,
];
