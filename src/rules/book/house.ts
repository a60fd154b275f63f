import type { Chapter } from './chapter.ts';

export const HOUSE: Chapter = {
  title: 'House rules',
  setting: {
    'HOUSE-1': 'A league may allow another number of throws on a down than PASS-1 does.',
    'HOUSE-2': 'A league may allow another number of kicks at goal than FG-3 does.',
    'HOUSE-3': 'A league may move the kickoff and the kick after a safety. The ball must still pass the 20 on the fly.',
    'HOUSE-4':
      'A league may move the touchbacks of kickoffs and punts. A punt that goes out inside its touchback spot is brought out to it.',
    'HOUSE-5':
      'A league may move the three tries and change their points. One worth 0 is not offered. If all are worth the same, neither team has to outbid the other in overtime.',
    'HOUSE-6':
      'A league may offer a kicked try, but not in overtime. It is kicked as a field goal is. Any miss or block ends it, and it cannot be run or passed.',
    'HOUSE-7':
      'The winner of the opening toss may defer. The other team then elects to kick or receive, and the winner does so for the second half.',
    'HOUSE-8': 'A league may change the yards of each penalty.',
    'HOUSE-9':
      'The table may call any other penalty and name its yards. It is enforced as offside is, and may also give a first down or cost the down.',
    'HOUSE-10':
      'A carrier may pass the ball back to a teammate, who runs on. It is entered by hand. One that is dropped is a fumble.',
  },
  reading: {
    'HOUSE-11':
      'A clock that never stops (BASE-17) runs from the first play of a quarter to its end. Only a timeout halts it.',
  },
};
