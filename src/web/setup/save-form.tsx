import { Save } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../design/button.tsx';
import { Field } from '../design/fields.tsx';

/** Short enough to be a file's name everywhere, once escaped. */
const LONGEST_NAME = 40;

export function SaveForm(props: { ready: boolean; taken: readonly string[]; onSave: (name: string) => void }) {
  const { ready, taken, onSave } = props;
  const { query } = useLocation();
  const [typed, setTyped] = useState(query.table ?? 'My table');
  const name = typed.trim();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (ready && name) onSave(name);
      }}
    >
      <Field
        label="Name this table"
        hint={taken.includes(name) ? 'Saving replaces the table of that name.' : undefined}
      >
        <input
          type="text"
          value={typed}
          maxLength={LONGEST_NAME}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </Field>
      <Button submit tone="primary" icon={Save} disabled={!ready || !name}>
        {query.game ? 'Save and go on with the game' : 'Save and start a game'}
      </Button>
    </form>
  );
}
