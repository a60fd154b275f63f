import { sum } from '../../maths/statistics.ts';
import { type Answer, ask, type HouseRuleId, type Line, refusal, sameName, say } from '../answer.ts';
import { rollText } from '../dice.ts';
import { dice, flag, team, whole, words } from '../fields.ts';
import { type Team, withTeam } from '../teams.ts';
import { type Apba, halfOf, topic } from './state.ts';

export const trickThisHalf = (state: Apba, team: Team): string | undefined =>
  state.tricks.find((used) => used.team === team && used.half === halfOf(state))?.name;

/** APBA-35. */
export function useTrick(state: Apba, team: Team, name: string, ...rules: HouseRuleId[]): Apba {
  const half = halfOf(state);
  const used = trickThisHalf(state, team);
  if (used) throw refusal(`${state.names[team]} has had its trick play for ${half}: ${used}.`, 'APBA-35', ...rules);
  return { ...state, tricks: [...state.tricks, { team, half, name }] };
}

export const trick = topic({
  name: 'trick',
  title: 'Trick play',
  group: 'Plays',
  fields: { team: team('Offense'), play: words('Which trick play', 'APBA-36', 'Such as bootleg or reverse.') },
  answer(before, { team, play }) {
    if (sameName(play, 'flea-flicker'))
      throw refusal('The flea-flicker has its own limits: enter it under its own name.', 'APBA-39');
    const isBootleg = sameName(play, 'bootleg');
    const state = useTrick(before, team, play);
    if (!isBootleg && before.tricks.some((used) => used.team === team && sameName(used.name, play)))
      throw refusal(`${state.names[team]} has already run ${play} in this game.`, 'APBA-36');
    const text = `${state.names[team]} may run ${play}. That is its trick play for ${halfOf(state)}.`;
    return { state, lines: [isBootleg ? say(text, 'APBA-35', 'APBA-37') : say(text, 'APBA-35')] };
  },
});

/** APBA-41: a Long Pass needs more room than this. */
const LONG_PASS_LIMIT = 30;

export const fleaFlicker = topic({
  name: 'flea-flicker',
  title: 'Flea-flicker',
  group: 'Plays',
  fields: {
    team: team('Offense'),
    line: { ...whole('Line of scrimmage', 1, 99, 'APBA-41'), hint: "Yards from the defense's goal." },
    back: words('Back named for the run', 'APBA-40'),
    notARun: flag('The play called was not a run'),
    beforeAlignment: flag('The defense has not given its alignment yet'),
  },
  answer(before, { team, line, back, notARun, beforeAlignment }) {
    if (before.fleaFlicker[team]) throw refusal(`${before.names[team]} has used its flea-flicker.`, 'APBA-39');
    if (notARun || beforeAlignment)
      throw refusal('Call a run and let the defense align before announcing a flea-flicker.', 'APBA-40');
    if (line <= LONG_PASS_LIMIT)
      throw refusal(`A flea-flicker must start outside the opponents' ${LONG_PASS_LIMIT}.`, 'APBA-41');
    const state = before.countsAsTrick.fleaFlicker ? useTrick(before, team, 'flea-flicker', 'APBA-38') : before;
    return {
      state: { ...state, fleaFlicker: withTeam(state.fleaFlicker, team, back) },
      lines: [
        say('The play becomes a Long Pass.', 'APBA-40', 'APBA-39'),
        say(`Roll for the receiver as usual. If ${back} comes up, roll again.`, 'APBA-42', 'APBA-43'),
      ],
      facts: { play: 'Long Pass', barredReceiver: back },
    };
  },
});

/** Two dice make 2 to 12. */
const TOTALS = 11;
const WHEN_ALL_USED = 7;

export const rarePlay = topic({
  name: 'rare-play',
  title: 'Rare play',
  group: 'Plays',
  fields: {
    team: team('Team with the ball'),
    column: words('RP column', 'APBA-52'),
    dice: dice('Two dice', 2, 'APBA-52'),
  },
  answer(state, { team, column, dice: typed }, dice): Answer<Apba> {
    const name = state.names[team];
    const used = state.rarePlays
      .filter((play) => play.team === team && sameName(play.column, column))
      .map(({ total }) => total);
    if (used.length === TOTALS)
      return {
        lines: [say(`${name} has had every result in column ${column}. Take the one for ${WHEN_ALL_USED}.`, 'APBA-51')],
        facts: { total: WHEN_ALL_USED },
      };
    const lines: Line[] = [];
    for (;;) {
      const faces = typed ?? dice.roll(2);
      const total = sum(faces);
      if (!used.includes(total))
        return {
          state: { ...state, rarePlays: [...state.rarePlays, { team, column, total }] },
          lines: [
            ...lines,
            say(
              `${rollText(faces)}: take that result in column ${column}. It is now used for ${name}.`,
              'APBA-50',
              'APBA-52',
            ),
          ],
          facts: { total },
        };
      const repeat = `${rollText(faces)}: ${name} has had that result.`;
      if (typed)
        return { lines: [ask(`${repeat} Roll again in the same column.`, 'APBA-50')], facts: { rollAgain: true } };
      lines.push(say(repeat, 'APBA-50'));
    }
  },
});
