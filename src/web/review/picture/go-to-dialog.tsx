import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Field } from '../../design/fields.tsx';
import type { ReelView } from '../use-review.ts';

export function GoToDialog(props: {
  reel: ReelView;
  frame: number;
  onGoTo: (frame: number) => void;
  onClose: () => void;
}) {
  const { first, last } = props.reel;
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    props.onGoTo(Number(new FormData(event.currentTarget).get('frame')));
    props.onClose();
  }
  return (
    <Dialog title="Go to a frame" onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label="Frame number" hint={`From ${first} to ${last}.`}>
          <input name="frame" type="number" required autofocus min={first} max={last} placeholder={`${props.frame}`} />
        </Field>
        <Button tone="primary" submit>
          Go
        </Button>
      </form>
    </Dialog>
  );
}
