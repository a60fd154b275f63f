/** How two players go about a game. Each is a chance from 0 to 1 unless its name gives a unit. */
export interface Habits {
  /** The quarterback is lifted off for the passer; otherwise the passer is stood behind him. */
  readonly swapsPasser: number;
  /** A figure that is lifted off is set aside inside the walls. */
  readonly setsAside: number;
  /** After a miss, the ball is tossed back across the board. */
  readonly tossesBack: number;
  /** Before a throw, the ball falls off the passer. */
  readonly dropsBall: number;
  /** The ball lies on the board through the run after a catch. */
  readonly leavesBall: number;
  /** A defender off the line stands still on a magnet. */
  readonly magnets: number;
  /** A free figure runs in circles. */
  readonly circles: number;
  /** A free figure falls over by himself. */
  readonly falls: number;
  /** The lines are set at an angle. */
  readonly angledBlocks: number;
  /** Figures that push an opponent hardly move. */
  readonly lockedLines: number;
  /** Hands come back to turn a figure or two before the snap. */
  readonly lateTurn: number;
  /** A down marker and a chain stand inside the walls. */
  readonly markers: boolean;
  /** How many spare figures stand inside the walls, up to 4. */
  readonly spareFigures: number;
  /** The longest that the board runs on after the play is dead. */
  readonly runOnSeconds: number;
  /** One standard deviation of where the teams line up, about the true spot. */
  readonly byEyeYards: number;
  /** The usual pause between one thing and the next. */
  readonly pauseSeconds: number;
}

export const USUAL_HABITS: Habits = {
  swapsPasser: 0.85,
  setsAside: 0.5,
  tossesBack: 0.3,
  dropsBall: 0.15,
  leavesBall: 0.25,
  magnets: 0.2,
  circles: 0.08,
  falls: 0.03,
  angledBlocks: 0.4,
  lockedLines: 0.6,
  lateTurn: 0.4,
  markers: true,
  spareFigures: 2,
  runOnSeconds: 1,
  byEyeYards: 0.2,
  pauseSeconds: 0.7,
};

/** Players who do nothing but play. */
export const TIDY_HABITS: Habits = {
  swapsPasser: 1,
  setsAside: 0,
  tossesBack: 0,
  dropsBall: 0,
  leavesBall: 0,
  magnets: 0,
  circles: 0,
  falls: 0,
  angledBlocks: 0,
  lockedLines: 0,
  lateTurn: 0,
  markers: false,
  spareFigures: 0,
  runOnSeconds: 0.3,
  byEyeYards: 0,
  pauseSeconds: 0.7,
};
