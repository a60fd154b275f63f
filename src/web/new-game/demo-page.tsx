import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { api } from '../api.ts';
import { Page } from '../design/page.tsx';

export default function DemoPage() {
  const { route } = useLocation();
  useEffect(() => void api('POST /api/demo').then(({ id }) => route(`/games/${id}`, true)), []);
  return <Page title="Starting the demo" />;
}
