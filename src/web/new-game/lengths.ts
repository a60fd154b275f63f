import type { Settings } from '../../rules/index.ts';

/** Setting up 22 figures takes a minute or more, and a play a few seconds. Nobody has timed a real table for this. */
const MINUTES_A_PLAY = 1.5;
/** At this rate the usual 180 s quarters come to 300 plays. */
const BOARD_SECONDS_A_PLAY = 2.4;
/** Between the downs that leave it running, a running clock counts the set-up too. */
const RUNNING_SHARE = 0.5;

export const PROPOSED_LENGTH = { timing: 'play-count', quarterPlays: 15 } as const;

export const LENGTHS: readonly { readonly label: string; readonly settings: Partial<Settings> }[] = [
  { label: 'Short', settings: { timing: 'play-count', quarterPlays: 8 } },
  { label: 'Usual', settings: PROPOSED_LENGTH },
  { label: 'Long', settings: { timing: 'play-count', quarterPlays: 25 } },
  { label: 'Timed', settings: { timing: 'timed' } },
];

function playsIn({ timing, clock, quarterPlays, quarterSeconds }: Settings): number {
  if (timing === 'play-count') return 4 * quarterPlays;
  const share = { 'board-on': 0, running: RUNNING_SHARE, 'never-stops': 1 }[clock];
  return (4 * quarterSeconds) / (BOARD_SECONDS_A_PLAY + share * 60 * MINUTES_A_PLAY);
}

/** "about 60 plays, 1 h 30 min". */
export function lengthText(settings: Settings): string {
  const plays = Math.max(4, Math.round(playsIn(settings)) || 0);
  const minutes = 5 * Math.round((plays * MINUTES_A_PLAY) / 5);
  const time = [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`];
  return `about ${plays} plays, ${time.filter(Boolean).join(' ')}`;
}
