import { AidePage } from './aide-page.tsx';
import { PassGrid } from './pass-grid.tsx';

export default function BloodBowlPage({ id }: { id?: string }) {
  return <AidePage aide="blood-bowl" title="Blood Bowl" id={id} forms={{ intercept: PassGrid }} />;
}
