// PEN-4, PEN-13: offside, judged from the teams as they stood when the play began.
import { type GameEvent, opposite } from '../../rules/index.ts';
import { isPlaying } from '../figure.ts';
import { checkSnap } from '../snap/snap.ts';
import { cast } from '../teams/cast.ts';
import { lineOf } from '../teams/line-up.ts';
import { castingOf, type SeenPlay } from './play.ts';
import { after, COST, passOver, type Step } from './step.ts';

export const snapSteps = (play: SeenPlay): Step[] => {
  const leadUp = play.told.swapped ? turnedRound(play) : [];
  return offsideSteps({ ...play, state: after(play.state, leadUp) ?? play.state }).map((step) => ({ ...step, leadUp }));
};

/** The team that has the ball is the other lot of figures, and so attacks the other end. */
function turnedRound(play: SeenPlay): GameEvent[] {
  const { homeAttacks, next } = play.state;
  const ballOn = lineOf(castingOf(play).formation, play.rig.field);
  const turned: GameEvent = { type: 'scoreboard', homeAttacks: opposite(homeAttacks) };
  return next === 'down' ? [turned, { type: 'spot', ballOn }] : [turned];
}

function offsideSteps(play: SeenPlay): Step[] {
  const { atSnap, state, rig, told } = play;
  const casting = castingOf(play);
  if (!atSnap || !(casting.formation.isSet || told.set)) return [passOver(0, 'A fair snap')];
  const everyone = cast(atSnap, casting);
  const figures = everyone.filter(isPlaying);
  const hasKicker = everyone.some(({ role }) => role === 'passer' || role === 'spare');
  const { events, question, notes, suspect } = checkSnap(rig, state, figures, casting.formation.lineMm, hasKicker);
  const fair = passOver(0, 'Nobody was offside', ...notes);
  if (events.length === 0 && !question) return [fair];
  if (told.asGiven)
    return [events.length > 0 ? { ...fair, notes: [...notes, 'A figure lined up offside (PEN-4).'] } : fair];
  if (question) {
    // The benefit of the doubt goes to the team, and the play is ruled.
    const [onside, ...others] = question.answers;
    return [{ ...fair, answer: onside!, question: question.text, guessedAmong: others, ringed: suspect }];
  }
  const foul = { label: 'Offside', events };
  const letGo = 'A figure lined up offside (PEN-4), but the teams played on from the result.';
  return [
    { cost: 0, answer: foul, notes, whistle: true, ringed: suspect, erases: true },
    { ...fair, cost: COST.overruled, notes: [...notes, letGo] },
  ];
}
