import { Notice } from '../design/notice.tsx';
import { Page } from '../design/page.tsx';
import { Desk } from './desk.tsx';
import { useReview } from './use-review.ts';

export default function ReviewPage({ id }: { id: string }) {
  const { review, error, refresh } = useReview(id);
  if (review) return <Desk key={id} {...{ id, review, error, refresh }} />;
  return <Page title="Review">{error && <Notice tone="problem">{error}</Notice>}</Page>;
}
