/** The ends that a team can attack, as options to choose from. */
export const WAYS = [
  { value: 'left', label: '← Left' },
  { value: 'right', label: 'Right →' },
] as const;
