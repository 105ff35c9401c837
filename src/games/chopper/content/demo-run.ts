// Written by scripts/record-chopper-runs.ts.
export const DEMO_RUN = `
1: 1:up 1: 1:gear 1:down 1:right 1:down 1:right 1: 1:right 1: 1:right 1: 1:right 13: 1:left 2: 1:left 2: 1:left 1:up
1:right 1:up 1:right 1:up 1:right 1:up 1:left 1:up 1: 1:up 1:left 1: 1:left 1: 1:left 1: 1:down 1: 1:left 1:down 3:
1:down 2: 1:down 1: 1:up 1:right 1:up 1:right 1:up 1:right 1:up 1:right 1:down 1:right 1: 1:right 1:down 1:right 1:
1:down 1:right 1: 1:down 1:right 1:down 1:right 1:down 1:right 1: 1:right 1: 1:right 1: 1:right 1: 1:right 1: 1:right
1: 1:right 1: 1:right 1: 1:right 1: 1:right 48: 1:left 2: 1:left 3: 1:left 2: 1:left 1: 1:left 1: 1:left 1: 1:down
1:left 1:down 1: 1:missile 1:down 1:left 1:down 1:left 1:down 1:missile 1:up 1:left 1:missile 1:up 1:missile 1:up
1:missile 1:up 1:left 1:missile 1:up 6: 1:missile 1:left 1: 1:left 1: 1:left 1: 1:left 1: 1:left 1:missile 1:left 1:
1:left 1: 1:left 1: 1:missile 1:left 1: 1:left 1:missile 1:left 1: 1:left 1: 1:missile 1:right 1: 1:right 1:missile
1:right 10: 1:up 1:right 1:up 1:right 1:up 1:right 1:up 1:right 1:up 1:right 1:up 1:right 1: 1:right 1: 1:right 1:down
1:right 1: 1:down 1:right 1: 1:right 1:down 1:right 1: 1:down 1:right 1:down 1:right 1:down 1:right 1:down 1:right
1:down 1: 1:down 1:left 1:down 1: 1:down 1:up 1:left 1: 1:up 1:left 1: 1:megaBomb 1:up 1:left 1:megaBomb 1:up 1:left
1:up 1:megaBomb 1:left 1:megaBomb 1:left 1: 1:megaBomb 23: 1:up 5: 1:up 1:right 1:up 1:right 1:up 1:right 1: 1:down
1:right 5: 1:right 1:down 1:right 5: 1:down 1:right 1:left 1:down 1:left 1:down 1:left 1:down 1:left 1:down 1: 1:down
1:left 1:down 1: 1:down 1:left 1:up 1:left 1: 1:up 1: 1:left 1:up 1: 1:left 1:up 1: 1:up 1:left 1: 1:up 1:left 1:
1:left 2: 1:left 2: 1:megaBomb 1:left 1: 1:megaBomb 1:left 1:megaBomb 1:left 1: 1:megaBomb 2: 1:megaBomb 3: 1:megaBomb
2: 1:megaBomb 4: 1:megaBomb 1: 1:megaBomb 1: 1:megaBomb 6: 1:megaBomb 1: 1:megaBomb 1: 1:megaBomb 1: 1:megaBomb 9:
1:megaBomb 2: 1:megaBomb 1: 1:megaBomb 1: 1:megaBomb 1: 1:megaBomb 2: 1:megaBomb 1: 1:megaBomb 3: 1:megaBomb 3:
1:megaBomb 7: 1:megaBomb 5: 1:megaBomb 3: 1:megaBomb 1: 1:megaBomb 1: 1:megaBomb 3: 1:megaBomb 1: 1:megaBomb 2:
1:megaBomb 7: 1:megaBomb 2: 1:megaBomb 1: 1:megaBomb 3: 1:megaBomb 1: 1:megaBomb 2: 1:megaBomb 1: 1:megaBomb 2:
1:megaBomb 1: 1:megaBomb 5: 1:megaBomb 2: 1:megaBomb 2: 1:megaBomb 3: 1:megaBomb 2: 1:megaBomb 1: 1:megaBomb 3:
1:megaBomb 2: 1:megaBomb 2: 1:megaBomb 4: 1:megaBomb 3: 1:megaBomb 2: 1:megaBomb 6: 1:megaBomb 33: 1:up 1:right 1:up
1:right 1:up 1:right 1:up 1:right 1:up 1:right 1:up 1:right 1: 1:down 1:right 1: 1:down 1:right 1: 1:right 1:down
1:right 1: 1:down 1:right 1:down 1:right 1: 1:down 1:right 1: 1:right 1: 1:right 1: 1:right 1: 1:right 1: 1:right 4:
1:left 2: 1:left 3: 1:left 2: 1:up 1:left 1:up 1:left 1:up 1:down 1:left 1:down 1: 1:down 1:left 2: 1:left 1:
1:missile 1:left 2: 1:left 3: 1:left 1: 1:left 1:missile 1:left 1:missile 1:left 1: 1:left 1: 1:left 1: 1:left 1:
1:left 1: 1:left 1: 1:left 1: 1:left 1:right 1: 1:right 2: 1:right 9: 1:missile 11: 1:missile 23: 1:missile 16:
1:missile 1: 1:missile 14: 1:missile 43: 1:missile 3: 1:missile 1:down 2: 1:down 13: 1:up 1:down 1:up 1:down 1:up
1:down 1:up 1:down 1:up 1: 1:down 1:up 1: 1:down 1:up 2: 1:down 1:up 21: 1:missile 1: 1:up 1:down 1:up 1:down 1:up
1:missile 1:down 1: 1:up 1: 1:down 1:up 2: 1:down 1:up 3: 1:down 1:up 1:missile 9: 1:missile 9: 1:missile 1:up 1:
1:down 1:up 1:missile 1:down 1: 1:missile 1:up 3: 1:down 1:missile 23: 1:right 1: 1:right 1:down 1:right 1:down
1:right 1: 1:right 1:up 1:right 1: 1:right 1:up 1:right 1: 1:right 1:up 1:right 1: 1:right 1: 1:up 2: 1:left 1: 1:up
1:left 1:down 1: 1:down 1:left 1:down 1: 1:up 1:left 1:up 1:left 1:up 1: 1:up 1:left 1:up 1:left 1:up 1: 1:up 1:left
1: 1:left
`;
