import { z } from 'zod';

export const MAX_ATTEMPTS = 5;

const whole = (least: number, most: number) => z.number().int().min(least).max(most);

/** Everything on which tables differ. Parsing fills in the defaults. */
export const settingsSchema = z
  .strictObject({
    season: z.enum(['regular', 'post']).default('regular'),
    figuresPerSide: whole(3, 12).default(11),
    linemen: whole(0, 7).default(5),
    changeEnds: z.enum(['every-quarter', 'half-time', 'never']).default('every-quarter'),
    timing: z.enum(['timed', 'play-count']).default('timed'),
    quarterSeconds: whole(1, 3600).default(180),
    clock: z.enum(['board-on', 'running', 'never-stops']).default('board-on'),
    quarterPlays: whole(1, 99).default(15),
    timeoutsPerHalf: whole(0, 9).default(3),
    tackle: z.enum(['any-contact', 'front-of-base']).default('any-contact'),
    spot: z.enum(['forward-point', 'base-centre']).default('forward-point'),
    rounding: z.enum(['none', 'whole-yards']).default('none'),
    wrongWay: z.enum(['farthest-point', 'where-called', 'play-on']).default('farthest-point'),
    fallenCarrier: z.enum(['down', 'play-on']).default('down'),
    touchbackSpot: z.literal([15, 20, 25, 35]).default(20),
    turning: z.enum(['carrier-then-free-opponents', 'carrier-only', 'nobody']).default('carrier-then-free-opponents'),
    onsideRecovery: z.enum(['first-touch', 'run-the-board']).default('first-touch'),
    fumbles: z.enum(['ball-comes-off', 'check-after-tackle', 'none']).default('ball-comes-off'),
    puntReturner: z.enum(['figure-touched', 'moved-to-ball']).default('figure-touched'),
    afterCatch: z.enum(['run', 'dead']).default('run'),
    betweenAttempts: z.enum(['board-off', 'board-may-run']).default('board-off'),
    fieldGoalSnapSeconds: z.number().min(0).max(10).default(2),
    roughingFirstDown: z.boolean().default(false),
    overtimeOrder: z.enum(['reverses', 'new-toss', 'same']).default('reverses'),
    passAttempts: whole(1, MAX_ATTEMPTS).default(3),
    fieldGoalAttempts: whole(1, MAX_ATTEMPTS).default(3),
    kickoffSpot: whole(10, 50).default(30),
    safetyKickSpot: whole(10, 50).default(20),
    majorTouchbackSpot: whole(1, 50).default(35),
    minorTouchbackSpot: whole(1, 50).default(15),
    puntTouchbackSpot: whole(1, 50).default(35),
    try1Points: whole(0, 6).default(1),
    try1Yards: whole(1, 30).default(2),
    try2Points: whole(0, 6).default(2),
    try2Yards: whole(1, 30).default(5),
    try3Points: whole(0, 6).default(3),
    try3Yards: whole(1, 30).default(10),
    kickedTryPoints: whole(0, 6).default(0),
    kickedTryYards: whole(1, 30).default(2),
    deferToss: z.boolean().default(false),
    offsideYards: whole(1, 25).default(5),
    ineligibleYards: whole(1, 25).default(10),
    roughingYards: whole(1, 25).default(15),
    otherPenalties: z.boolean().default(false),
    laterals: z.boolean().default(false),
  })
  .refine((settings) => settings.linemen <= settings.figuresPerSide - 2, {
    path: ['linemen'],
    message: 'Leave room for a passer and a receiver',
  })
  .refine(({ try1Points, try2Points, try3Points }) => try1Points + try2Points + try3Points > 0, {
    path: ['try1Points'],
    message: 'Offer at least one try, since overtime is made of them',
  });

export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
