import { findRule, type RuleId } from '../../../rules/index.ts';
import { toast } from '../../design/toasts.tsx';

/** A rule's id. Pointing at it or tapping it gives the rule. */
export function RuleTag({ id }: { id: RuleId | undefined }) {
  const rule = id && findRule(id);
  if (!rule) return null;
  return (
    <button
      type="button"
      class="tag"
      tabIndex={-1}
      title={rule.text}
      onClick={() => toast(`${id}: ${rule.text}`, 'info')}
    >
      {id}
    </button>
  );
}
