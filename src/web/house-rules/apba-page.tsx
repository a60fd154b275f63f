import { AidePage } from './aide-page.tsx';

export default function ApbaPage({ id }: { id?: string }) {
  return <AidePage aide="apba" title="APBA Football" id={id} />;
}
