import type { LinkQuality } from '../../server/camera/link-gauge.ts';
import { Notice } from '../design/notice.tsx';

const GRADES = {
  good: { tone: 'good', words: 'The link is good', advice: '' },
  fair: { tone: 'warning', words: 'The link is fair', advice: 'Calls may come late.' },
  poor: { tone: 'warning', words: 'The link is poor', advice: 'Move nearer the router, or use its 5 GHz network.' },
} as const;

export function LinkStatus({ quality: { grade, fps, megabits, delayMs, losses } }: { quality: LinkQuality }) {
  const { tone, words, advice } = GRADES[grade];
  return (
    <Notice tone={tone}>
      <b>{words}:</b> {Math.round(fps)} fps, {megabits.toFixed(1)} Mb/s, {Math.round(delayMs)} ms behind
      {losses > 0 && ', with frames lost'}. {advice}
    </Notice>
  );
}
