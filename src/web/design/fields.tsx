import type { ComponentChildren } from 'preact';
import { Button } from './button.tsx';
import './fields.css';

/** Labels the input, select or textarea inside it. */
export const Field = (props: { label: string; hint?: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
  <label class="field">
    <span class="eyebrow">{props.label}</span>
    {props.children}
    {props.hint && <small class="muted">{props.hint}</small>}
  </label>
);

/** One of a few options, as a row of large buttons. */
export const Choice = <Value,>(props: {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => unknown;
}) => (
  <fieldset class="field">
    <legend class="eyebrow">{props.label}</legend>
    <div class="choice">
      {props.options.map(({ value, label }) => (
        <Button key={label} pressed={value === props.value} onClick={() => props.onChange(value)}>
          {label}
        </Button>
      ))}
    </div>
  </fieldset>
);

/** Handles a form by the text of its named fields. */
export const onSubmit =
  (work: (fields: Record<string, string>) => Promise<unknown>) =>
  async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await work(Object.fromEntries(new FormData(form)) as Record<string, string>);
    form.reset();
  };
