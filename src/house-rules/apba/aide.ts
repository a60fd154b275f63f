import { type Aide, type Status, statusRow } from '../aide.ts';
import { blitz, sackTable } from './blitz.ts';
import { BOOK } from './book.ts';
import { placeKick, punt } from './helped-kicks.ts';
import { call, fake, kick, objection } from './kick-or-fake.ts';
import { audible, delay, settings, situation, timeout } from './situation.ts';
import { type Apba, halfOf, isTrailing, PERIODS, start } from './state.ts';
import { fleaFlicker, rarePlay, trick, trickThisHalf } from './tricks.ts';

function status(state: Apba): Status {
  const used = (value: unknown) => (value ? 'used' : 'unused');
  const orNone = (items: string[]) => items.join(', ') || 'none';
  const tables = Object.entries(state.sackTable).map(([index, totals]) => `${index} on ${totals.join(' ')}`);
  return {
    match: [PERIODS[state.period], `Sack table: ${tables.sort().join('; ') || 'not entered'}`],
    teams: [
      statusRow('Score', (team) => `${state.score[team]}${isTrailing(state, team) ? ', trailing' : ''}`),
      statusRow('Fake kick', (team) => used(state.hasFaked[team])),
      statusRow('Trick this half', (team) => used(trickThisHalf(state, team))),
      statusRow('Tricks run', (team) =>
        orNone(state.tricks.filter((trick) => trick.team === team).map(({ name }) => name)),
      ),
      statusRow('Flea-flicker', (team) => used(state.fleaFlicker[team])),
      statusRow('Late audible', (team) => used(state.audibleSpent[team])),
      statusRow(
        'Timeouts taken',
        (team) => state.timeouts.filter((taken) => taken.team === team && taken.half === halfOf(state)).length,
      ),
      statusRow('Rare plays', (team) =>
        orNone(state.rarePlays.filter((play) => play.team === team).map(({ column, total }) => `${column}: ${total}`)),
      ),
    ],
  };
}

export const APBA: Aide<Apba> = {
  name: 'apba',
  title: 'APBA Football',
  book: BOOK,
  start,
  status,
  topics: [
    kick,
    objection,
    call,
    fake,
    punt,
    placeKick,
    trick,
    fleaFlicker,
    rarePlay,
    blitz,
    sackTable,
    delay,
    audible,
    timeout,
    situation,
    settings,
  ],
};
