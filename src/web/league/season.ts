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

/** Handles a form by the text of its named fields. */
export const onSubmit =
  (work: (fields: Record<string, string>) => Promise<unknown>) =>
  async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await work(Object.fromEntries(new FormData(form)) as Record<string, string>);
    form.reset();
  };
