import { Button } from '../design/button.tsx';
import { Field, onSubmit } from '../design/fields.tsx';

interface Props {
  readonly label: string;
  readonly worn?: string | null;
  readonly autofocus?: boolean;
  /** An empty field gives `null`. */
  readonly onGive: (number: string | null) => Promise<unknown>;
}

/** Asks for the number of a figure that was tapped. */
export const NumberForm = ({ label, worn, autofocus, onGive }: Props) => (
  <form class="columns inline" onSubmit={onSubmit(({ number }) => onGive(number || null))}>
    <Field label={label}>
      <input name="number" defaultValue={worn ?? ''} inputMode="numeric" pattern="\d{1,3}" autofocus={autofocus} />
    </Field>
    <Button tone="primary" submit>
      Give it to him
    </Button>
  </form>
);
