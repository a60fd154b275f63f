// The ways a run, a throw or a fumble can go.
import type { EventOf } from '../events.ts';
import { inEndZone, type Place } from '../field.ts';
import { carryingTeam, type GameState } from '../state.ts';
import { ahead, ball, base, type Choice, lastPlace, offer } from './choice.ts';

export function runs(state: GameState): Choice[] {
  const to = lastPlace(state);
  const stage = state.play?.stage;
  const { fallenCarrier, wrongWay } = state.settings;
  const run = (id: string, label: string, fields: Omit<EventOf<'run'>, 'type' | 'to'>) =>
    offer('run', id, label, { type: 'run', to, ...fields }, base('Carrier down', to, ['to']));
  const goal = carryingTeam(state) === state.possession ? 'far' : 'own';
  const canPass = stage?.is !== 'catch' && stage?.is !== 'return';
  return [
    run('tackled', 'Tackled', { ends: 'tackle' }),
    offer('run', 'touchdown', state.tryValue ? 'Into the end zone' : 'Touchdown', {
      type: 'run',
      to: inEndZone(goal),
      ends: 'untouched',
    }),
    run('wall', 'Out at the wall', { ends: 'wall' }),
    ...(canPass ? [run('sacked', 'Sacked', { ends: 'tackle', passing: true })] : []),
    offer('run', 'lateral', 'Lateral', { type: 'lateral', at: to }, base('Taken', to, ['at'])),
    run('knocked-over', 'Knocked over', { ends: 'knocked-over' }),
    ...(fallenCarrier === 'down'
      ? [run('fell', 'Fell', { ends: 'fell' }), run('stalled', 'Stalled', { ends: 'stalled' })]
      : []),
    ...(wrongWay === 'play-on'
      ? []
      : [
          offer(
            'run',
            'wrong-way',
            'Turned back',
            { type: 'run', to, ends: 'wrong-way' },
            base(wrongWay === 'farthest-point' ? 'Farthest point' : 'Carrier down', to, ['to']),
          ),
        ]),
    ...(stage?.is === 'return' && stage.sheltered
      ? [
          offer('run', 'left-end-zone', 'Came out, then tackled in the end zone', {
            type: 'run',
            to: inEndZone('far'),
            ends: 'tackle',
            leftEndZone: true,
          }),
        ]
      : []),
  ];
}

export function throws(state: GameState): Choice[] {
  const at = ahead(state, 10);
  const caught = (id: string, label: string, hit: 'skill' | 'opponent', touching?: 'wall' | 'opponent') =>
    offer(
      'throw',
      id,
      label,
      { type: 'throw', path: [{ hit, at, ...(touching && { touching }) }] },
      base('Caught', at, ['path', 0, 'at']),
    );
  return [
    caught('complete', 'Complete', 'skill'),
    offer('throw', 'miss', 'Miss', { type: 'throw', path: [{ hit: 'ground' }] }),
    caught('interception', 'Intercepted', 'opponent'),
    offer('throw', 'unclear', 'In doubt', { type: 'throw', path: [], unclear: true }),
    offer('throw', 'lineman', 'Hit a lineman on the fly', { type: 'throw', path: [{ hit: 'lineman' }] }),
    caught('complete-contested', 'Complete, touching an opponent', 'skill', 'opponent'),
    caught('complete-wall', 'Complete, touching the wall', 'skill', 'wall'),
    caught('interception-contested', 'Intercepted, touching an opponent', 'opponent', 'opponent'),
    caught('interception-wall', 'Intercepted, touching the wall', 'opponent', 'wall'),
  ];
}

export function fumbles(state: GameState): Choice[] {
  const tackled = state.lastPlay?.beforeTackle;
  const fumble = (id: string, label: string, at: Place, out: boolean, afterTackle: boolean) =>
    offer(
      'fumble',
      id,
      label,
      { type: 'fumble', lostAt: at, end: out ? { at, out } : { at }, ...(afterTackle && { afterTackle }) },
      base('Lost', at, ['lostAt']),
      ball(out ? 'Went out' : 'Stopped', at, ['end', 'at']),
    );
  return [
    fumble('fumble', 'Fumble', lastPlace(state), false, false),
    fumble('fumble-out', 'Fumble out of bounds', lastPlace(state), true, false),
    ...(tackled ? [fumble('fumble-after-tackle', 'The check was a fumble', lastPlace(tackled), false, true)] : []),
  ];
}
