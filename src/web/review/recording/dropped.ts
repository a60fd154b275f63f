import { useEffect, useRef, useState } from 'preact/hooks';

/** Files dropped on the start page, on their way to the page that opens them. */
export const handover: { files?: File[] } = {};

/** Takes files dropped anywhere on the page. Returns whether any are being held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const listening = new AbortController();
    const listen = (name: 'dragover' | 'dragleave' | 'drop'): void =>
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setOver(name === 'dragover');
          const files = [...event.dataTransfer.files];
          if (name === 'drop' && files.length > 0) latest.current(files);
        },
        { signal: listening.signal },
      );
    for (const name of ['dragover', 'dragleave', 'drop'] as const) listen(name);
    return () => listening.abort();
  }, []);
  return isOver;
}
