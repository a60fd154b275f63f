import { useEffect } from 'preact/hooks';
import { type Loaded, type Reply, useApi } from '../api.ts';

const REFRESH_MS = 1000;

export type Phones = Reply<'GET /api/phones'>;

/** Whether phones can join, and how well the camera's frames are arriving, kept up to date. */
export function usePhones(): Loaded<Phones> {
  const phones = useApi('GET /api/phones');
  useEffect(() => {
    const timer = setTimeout(phones.reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [phones.value, phones.error && {}]);
  return phones;
}
