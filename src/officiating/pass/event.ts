// Tells the rules engine what the camera saw of a throw.
import type { GameEvent, ThrowHit } from '../../rules/index.ts';
import type { Call } from '../call.ts';
import { type Figure, isPlaying } from '../figure.ts';
import { type Engagement, engagement } from '../run/engaged.ts';
import { placeOf } from '../run/spot.ts';
import type { ThrowAccount } from './accounts.ts';
import type { PassSetting } from './setting.ts';

/** PASS-15: if the catch is clear and only the catcher's own contact is not, the table is asked about that alone. */
export function forTheRules(
  account: ThrowAccount,
  unclear: boolean,
  setting: PassSetting,
): Pick<Call, 'events' | 'answers'> & { readonly question?: string } {
  const { table, state, figures } = setting;
  const caught = !unclear && (account.verdict === 'complete' || account.verdict === 'interception');
  const held = caught ? engagement(table.field, state.settings, account.figure!, figures) : undefined;
  const events = (touching: Engagement['touching']): GameEvent[] => [
    { type: 'throw', path: pathOf(account, touching, setting), ...(unclear && { unclear }) },
  ];
  if (!held?.doubtful) return { events: events(held?.touching), answers: [] };
  const what = held.touching === 'wall' ? 'the wall' : 'an opponent';
  return {
    question: `Is he touching ${what}?`,
    events: [],
    answers: [
      { label: 'Caught in the clear', events: events(undefined) },
      { label: `Caught touching ${what}`, events: events(held.touching) },
    ],
  };
}

function pathOf(
  { hit, figure, bounce, hasGlanced }: ThrowAccount,
  touching: Engagement['touching'],
  { table, state }: PassSetting,
): ThrowHit[] {
  const hitOn = (met: Figure): ThrowHit => {
    const at = placeOf(table.field, state, met);
    if (met.role === 'quarterback') return { hit: 'ground' };
    if (!isPlaying(met)) return { hit: 'prop' };
    if (met.role === 'lineman') return { hit: 'lineman', at };
    return { hit: met.role === 'defender' ? 'opponent' : 'skill', at, ...(touching && { touching }) };
  };
  const path: ThrowHit[] = hasGlanced ? [{ hit: 'prop' }] : [];
  if (bounce) path.push({ hit: 'ground' });
  if (hit) path.push(figure ? hitOn(figure) : { hit: hit.with === 'wall' ? 'wall' : 'prop' });
  return path;
}
