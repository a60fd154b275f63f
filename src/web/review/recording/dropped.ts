import { useEffect, useRef, useState } from 'preact/hooks';

/** A file dropped on the start page, on its way to the page that opens it. */
export const handover: { file?: File } = {};

/** Takes a file dropped anywhere on the page. Returns whether one is being held over it. */
export function useDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const listening = new AbortController();
    const listen = (name: 'dragover' | 'dragleave' | 'drop'): void =>
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setOver(name === 'dragover');
          const [file] = event.dataTransfer.files;
          if (name === 'drop' && file) latest.current(file);
        },
        { signal: listening.signal },
      );
    for (const name of ['dragover', 'dragleave', 'drop'] as const) listen(name);
    return () => listening.abort();
  }, []);
  return isOver;
}
