import { Upload } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';

/** A button that asks for a file, and waits while `onFile` deals with it. */
export function FileButton(props: { text: string; accept: string; onFile: (file: File) => Promise<unknown> }) {
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);

  async function chosen(): Promise<void> {
    const [file] = input.current?.files ?? [];
    if (!file) return;
    // Otherwise the same file, once mended, could not be chosen again.
    input.current!.value = '';
    setBusy(true);
    await props.onFile(file).finally(() => setBusy(false));
  }

  return (
    <>
      <Button icon={Upload} disabled={isBusy} onClick={() => input.current?.click()}>
        {props.text}
      </Button>
      <input ref={input} type="file" accept={props.accept} hidden onChange={chosen} />
    </>
  );
}
