import type { z } from 'zod';
import type { changeSchema } from '../../league/changes.ts';
import type { SeasonView } from '../../league/league.ts';

/** What each part of the season's page is given. */
export interface SeasonProps {
  readonly season: SeasonView;
  /** Saves a change, and shows the season as it then stands. */
  readonly change: (change: z.input<typeof changeSchema>) => Promise<void>;
  readonly reload: () => void;
}
