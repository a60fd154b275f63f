import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import './page.css';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · refn`;
  }, [title]);
}

export const Wordmark = () => (
  <a class="wordmark" href="/" aria-label="refn: start page">
    refn
  </a>
);

/** A page's frame: the way home, its title and its actions. `wide` gives the content the whole window. */
export function Page(props: {
  title: string;
  actions?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}) {
  useTitle(props.title);
  return (
    <div class={props.wide ? 'page wide' : 'page'}>
      <header class="row">
        <Wordmark />
        <h1>{props.title}</h1>
        {props.actions}
      </header>
      <main class="stack">{props.children}</main>
    </div>
  );
}

export const Panel = (props: { title?: string; actions?: ComponentChildren; children?: ComponentChildren }) => (
  <section class="panel stack" aria-label={props.title}>
    {props.title && (
      <header class="row">
        <h2>{props.title}</h2>
        {props.actions}
      </header>
    )}
    {props.children}
  </section>
);
