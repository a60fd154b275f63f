import { render } from 'preact';
import { ErrorBoundary, LocationProvider, lazy, Route, Router } from 'preact-iso';
import { config } from 'zod';
import './design/theme.css';
import { Page } from './design/page.tsx';
import { showProblem, Toasts } from './design/toasts.tsx';

/** Every page, loaded when it is first visited. A page's default export gets its path's parameters as props. */
const PAGES = Object.entries({
  '/': () => import('./start/start-page.tsx'),
  '/new': () => import('./new-game/new-game-page.tsx'),
  '/demo': () => import('./new-game/demo-page.tsx'),
  '/games/:id': () => import('./game/game-page.tsx'),
  '/games/:id/record': () => import('./record/record-page.tsx'),
  '/standings': () => import('./record/standings-page.tsx'),
  '/seasons': () => import('./league/seasons-page.tsx'),
  '/seasons/:id': () => import('./league/season-page.tsx'),
  '/rules': () => import('./league/rules-page.tsx'),
  '/open': () => import('./review/recording/open-page.tsx'),
  '/games/:id/review': () => import('./review/review-page.tsx'),
  '/games/:id/remote': () => import('./game/remote-page.tsx'),
  '/games/:id/scoreboard': () => import('./game/scoreboard-page.tsx'),
  '/games/:id/broadcast': () => import('./broadcast/broadcast-page.tsx'),
  '/setup': () => import('./setup/setup-page.tsx'),
  '/camera': () => import('./phone/camera-page.tsx'),
  '/apba/:id?': () => import('./house-rules/apba-page.tsx'),
  '/blood-bowl/:id?': () => import('./house-rules/blood-bowl-page.tsx'),
}).map(([path, load]) => <Route key={path} path={path} component={lazy<() => null>(load as never)} />);

const NoSuchPage = () => (
  <Page title="No such page">
    <p>Nothing is at this address.</p>
  </Page>
);

// The pairing secret has left its cookie, and should not stay in an address bar that may be on a stream.
const address = new URL(location.href);
if (address.searchParams.has('pair')) {
  address.searchParams.delete('pair');
  history.replaceState(null, '', address);
}

// Otherwise zod tries `eval`, which the pages' security policy forbids and Firefox reports as an error.
config({ jitless: true });

// A refusal that no page catches is still shown.
addEventListener('unhandledrejection', (event) => showProblem(event.reason));

render(
  <LocationProvider scope={/^(?!\/api\/)/}>
    <ErrorBoundary onError={showProblem}>
      <Router>{[...PAGES, <Route key="none" default component={NoSuchPage} />]}</Router>
    </ErrorBoundary>
    <Toasts />
  </LocationProvider>,
  document.body,
);
