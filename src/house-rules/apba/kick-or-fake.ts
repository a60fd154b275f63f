// The guessing game before a kick: a hidden card, the defense's call, and what a fake is then looked up under.
import { type Answer, ask, type Line, refusal, say } from '../answer.ts';
import { flag, type Input, oneOf, optional, team, whole } from '../fields.ts';
import { opponent, type Team, withTeam } from '../teams.ts';
import { type Apba, inFourthQuarter, inOvertime, isTrailing, type Kick, topic } from './state.ts';
import { trickThisHalf, useTrick } from './tricks.ts';

/** APBA-9, APBA-11: yards from the defense's goal. */
const LONG_FIELD_GOAL = 35;
const ANNOUNCE_WITHIN = 49;

export const LINE = { ...whole('Line of scrimmage', 1, 99, 'APBA-20'), hint: "Yards from the defense's goal." };

type Formation = Pick<Kick, 'team' | 'shows' | 'line'>;

const needsCard = (state: Apba, { team, shows, line }: Formation): boolean =>
  inOvertime(state) ||
  (inFourthQuarter(state) && isTrailing(state, team)) ||
  (shows === 'field-goal' && line >= LONG_FIELD_GOAL);

const afterFaking = (state: Apba, team: Team, isTrick = state.countsAsTrick.fakeKick): Apba => ({
  ...(isTrick ? useTrick(state, team, 'fake kick', 'APBA-38') : state),
  hasFaked: withTeam(state.hasFaked, team, true),
});

function kickAwaiting<Step extends Kick['awaits']>(state: Apba, step: Step, otherwise: Line): Kick & { awaits: Step } {
  if (state.kick?.awaits !== step) throw refusal(otherwise.text, ...otherwise.rules);
  return state.kick as Kick & { awaits: Step };
}

export const kick = topic({
  name: 'kick',
  title: 'Kick or fake',
  group: 'Kicks',
  fields: {
    team: team('Offense'),
    shows: oneOf('Lined up for', { punt: 'Punt', 'field-goal': 'Field goal' }, 'APBA-20'),
    line: LINE,
    card: optional(
      oneOf(
        'Play card, unseen by the defense',
        { 'trick-play': 'Trick Play', other: 'Any other', forgotten: 'Forgotten' },
        'APBA-15',
      ),
      'Leave empty to learn whether a card is needed.',
    ),
  },
  isQuestion: ({ card }) => card === undefined,
  answer(state, { card, ...formation }): Answer<Apba> {
    const { team, shows, line } = formation;
    const [offense, defense] = [state.names[team], state.names[opponent(team)]];
    if (state.kick?.awaits === 'call')
      throw refusal('A card is already down, and cannot be changed before the defense calls.', 'APBA-13', 'APBA-14');
    if (state.hasFaked[team] || !needsCard(state, formation)) {
      const skipped = state.hasFaked[team]
        ? say(`No hidden card: ${offense} has shown its fake already.`, 'APBA-10')
        : say(
            'No hidden card: it is not overtime, a fourth-quarter kick by a trailing team, or a field goal from the 35 or beyond.',
            'APBA-9',
          );
      if (card !== 'trick-play')
        return {
          lines: [skipped],
          facts: { hiddenCard: false },
          ...(state.kick && { state: { ...state, kick: null } }),
        };
      return {
        state: { ...afterFaking(state, team), kick: { ...formation, awaits: 'fake', detected: false } },
        lines: [skipped, say(`${offense} runs a standard fake.`, 'APBA-16')],
        facts: { hiddenCard: false },
      };
    }
    const facts = { hiddenCard: true };
    if (!card)
      return {
        lines: [
          ask(
            `${offense} must put down a hidden card: Trick Play for a fake, any other for a real kick.`,
            'APBA-9',
            'APBA-15',
          ),
        ],
        facts,
      };
    if (card === 'forgotten')
      return {
        state: { ...state, kick: { ...formation, awaits: 'objection' } },
        lines: [ask(`The card was forgotten, so ${defense} may forbid a fake.`, 'APBA-12')],
        facts,
      };
    // Refused now, while the card is still secret, if the fake would be a trick play too many.
    if (card === 'trick-play') afterFaking(state, team);
    return {
      state: { ...state, kick: { ...formation, awaits: 'call', isFake: card === 'trick-play' } },
      lines: [
        say(`${offense} has put down its card, and may not audible.`, 'APBA-9', 'APBA-14'),
        ...(line <= ANNOUNCE_WITHIN ? [say(`It shows a ${shows.replace('-', ' ')}.`, 'APBA-11')] : []),
        ask(`${defense} calls: kick or fake?`, 'APBA-13'),
      ],
      facts,
    };
  },
});

export const objection = topic({
  name: 'forgotten-card',
  title: 'Forgotten card',
  fields: { fake: oneOf('The defense', { forbidden: 'Forbids a fake', allowed: 'Lets it pass' }, 'APBA-12') },
  due: (state) => state.kick?.awaits === 'objection',
  answer(state, { fake }) {
    kickAwaiting(state, 'objection', say('No card has been forgotten.', 'APBA-12'));
    const line =
      fake === 'forbidden'
        ? say('No fake is allowed on this play. Make the standard kick.', 'APBA-12')
        : ask(
            'The house rules do not say how the play then goes on. If you agree to use a card after all, start the kick again.',
            'APBA-12',
            'APBA-9',
          );
    return { state: { ...state, kick: null }, lines: [line], facts: { fakeAllowed: fake === 'allowed' } };
  },
});

export const call = topic({
  name: 'call',
  title: "The defense's call",
  fields: { call: oneOf('The defense calls', { kick: 'Kick', fake: 'Fake' }, 'APBA-13') },
  due: (state) => state.kick?.awaits === 'call',
  answer(state, { call }): Answer<Apba> {
    const { team, shows, line, isFake } = kickAwaiting(
      state,
      'call',
      say('The defense calls only after a card is down.', 'APBA-13'),
    );
    const formation = { team, shows, line };
    const shown = say(
      `The call is "${call}", and the card is ${isFake ? 'Trick Play: a fake' : 'a real kick'}.`,
      'APBA-15',
    );
    if (isFake) {
      const detected = call === 'fake';
      const then = detected
        ? say('The defense saw it coming: index C.', 'APBA-18')
        : say('The defense is fooled: index B.', 'APBA-16');
      // The card was allowed when it went down. A refusal now would tell the defense what it is before the call stands.
      const isTrick = state.countsAsTrick.fakeKick && !trickThisHalf(state, team);
      return {
        state: { ...afterFaking(state, team, isTrick), kick: { ...formation, awaits: 'fake', detected } },
        lines: [shown, then],
        facts: { fake: true, index: detected ? 'C' : 'B' },
      };
    }
    if (call === 'kick')
      return {
        state: { ...state, kick: null },
        lines: [shown, say('Make the standard kick.', 'APBA-17')],
        facts: { fake: false, helped: false },
      };
    return {
      state: { ...state, kick: { ...formation, awaits: 'helped-kick' } },
      lines: [shown, say('The wrong call helps the kick. Roll for the card number.', 'APBA-19')],
      facts: { fake: false, helped: true },
    };
  },
});

const FAKE = {
  play: oneOf('The fake is a', { pass: 'Pass', run: 'Run', scramble: 'Scramble' }, 'APBA-16'),
  snapTo: optional(oneOf('Direct snap to', { o8: 'o8', o9: 'o9' }, 'APBA-3'), 'Only for a direct snap on a fake punt.'),
  listedAs: optional(oneOf('His card lists him as', { HB: 'HB', FB: 'FB', other: 'Neither' }, 'APBA-4')),
  trueReceiver: flag('He is really a wide receiver, with few or no carries'),
};

function checkDirectSnap({ shows }: Kick, { play, listedAs, trueReceiver }: Input<typeof FAKE>): void {
  if (shows !== 'punt') throw refusal('A direct snap is only for a fake punt.', 'APBA-3');
  if (play !== 'run') throw refusal('The player who takes a direct snap must run.', 'APBA-6');
  if (listedAs !== 'HB' && listedAs !== 'FB')
    throw refusal('A direct snap must go to a player whose card lists him as HB or FB.', 'APBA-4');
  if (trueReceiver) throw refusal('A wide receiver cannot take a direct snap, even with an HB rating.', 'APBA-5');
}

const ALIGNMENTS = { fooled: { pass: 'G', run: 'D', scramble: 'S' }, detected: { pass: 'D', run: 'G', scramble: 'S' } };

export const fake = topic({
  name: 'fake',
  title: 'Play the fake',
  fields: FAKE,
  due: (state) => state.kick?.awaits === 'fake',
  answer(state, input) {
    const kick = kickAwaiting(
      state,
      'fake',
      say('No fake has been revealed. Start with the kick-or-fake card.', 'APBA-15'),
    );
    const { play, snapTo } = input;
    if (snapTo) checkDirectSnap(kick, input);
    const index = kick.detected ? 'C' : 'B';
    const column = ALIGNMENTS[kick.detected ? 'detected' : 'fooled'][play];
    const lookUp = `index ${index}, column ${column}`;
    const line = snapTo
      ? say(
          `Direct snap to ${snapTo}: look it up as a Draw Play, ${lookUp}.`,
          kick.detected ? 'APBA-8' : 'APBA-7',
          'APBA-3',
        )
      : say(`Look up the ${play} at ${lookUp}.`, kick.detected ? 'APBA-18' : 'APBA-16');
    return {
      state: { ...state, kick: null },
      lines: [line],
      facts: { play: snapTo ? 'Draw Play' : play, index, column },
    };
  },
});
