import { Camera, ClipboardList, Film, Play, Trophy } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { stageOf } from '../../game/record/stage.ts';
import { useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Page } from '../design/page.tsx';
import { handover, useDrop } from '../review/recording/dropped.ts';
import { SavedGames, Scoreline, unfinished } from './saved-games.tsx';
import './start.css';

const WAYS_IN = [
  { href: '/setup', icon: Camera, title: 'Use my camera', text: 'Put a webcam above the board. refn calls the game.' },
  { href: '/open', icon: Film, title: 'Open a recording', text: 'Settle an argument frame by frame.' },
  { href: '/demo', icon: Play, title: 'Watch the demo', text: 'A ray-traced drive, refereed as it plays.' },
  {
    href: '/new',
    icon: ClipboardList,
    title: 'Keep score without a camera',
    text: 'You make the calls. refn keeps the rules.',
  },
];

export default function StartPage() {
  const listing = useApi('GET /api/games');
  const latest = unfinished(listing.value?.games);
  const { route } = useLocation();
  useDrop((files) => {
    handover.files = files;
    route('/open');
  });
  return (
    <Page
      title="The electric football referee"
      actions={
        <Button icon={Trophy} href="/seasons">
          Seasons
        </Button>
      }
    >
      {latest && (
        <a class="resume" href={`/games/${latest.id}`}>
          <h2>Resume the game</h2>
          <Scoreline game={latest} />
          <b>{stageOf(latest)}</b>
        </a>
      )}
      <nav class="ways-in" aria-label="Start">
        {WAYS_IN.map(({ href, icon: Icon, title, text }) => (
          <a key={href} href={href}>
            <Icon aria-hidden />
            <h2>{title}</h2>
            <p>{text}</p>
          </a>
        ))}
      </nav>
      <SavedGames listing={listing} />
      <footer class="aides row muted">
        <a href="/seasons">Backup</a> <a href="/standings">Standings and game import</a> House-rule aides:{' '}
        <a href="/apba">APBA Football</a> <a href="/blood-bowl">Blood Bowl</a>
      </footer>
    </Page>
  );
}
