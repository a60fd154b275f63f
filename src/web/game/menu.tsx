import { BarChart3, Camera, Film, House, MonitorPlay, Moon, RadioTower, Smartphone, Tv } from 'lucide-preact';
import type { GameView, WatchView } from '../../server/live/messages.ts';
import { api, useApi } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Choice } from '../design/fields.tsx';
import { Pairing } from '../phone/pairing.tsx';
import { actionsOn } from './actions.ts';
import type { Preferences } from './device/preferences.ts';
import { Endings } from './entry/endings.tsx';
import './menu.css';

const ON_OFF = [
  { value: true, label: 'On' },
  { value: false, label: 'Off' },
];
const SET_UP_TIMES = [0, 30, 45, 60, 90, 120].map((value) => ({ value, label: value ? `${value} s` : 'Off' }));

interface Props {
  readonly game: GameView;
  readonly watch?: WatchView;
  readonly preferences: Preferences;
  readonly onChange: (change: Partial<Preferences>) => void;
  readonly onClose: () => void;
}

export function Menu({ game, watch, preferences, onChange, onClose }: Props) {
  const base = `/games/${game.id}`;
  const toggle = (name: keyof Preferences, label: string) => (
    <Choice label={label} options={ON_OFF} value={preferences[name]} onChange={(on) => onChange({ [name]: on })} />
  );
  const option = (name: 'usesSetKey' | 'isFilmed', label: string) => (
    <Choice
      label={label}
      options={ON_OFF}
      value={game.options[name] === true}
      onChange={(on) => actionsOn(game).watch({ [name]: on })}
    />
  );
  const links = useApi('GET /api/about').value?.pairingLinks;
  // Streaming software is a browser of its own, which has not been paired.
  const secret = links?.[0] && new URL(links[0]).searchParams.get('pair');
  const forStream = (path: string): string =>
    secret ? `${path}${path.includes('?') ? '&' : '?'}pair=${secret}` : path;
  const setUp = new URLSearchParams({ game: game.id, ...(game.table && { table: game.table }) });
  return (
    <Dialog title="Menu" wide onClose={onClose}>
      <div class="columns menu">
        {toggle('whistle', 'Whistle')}
        {toggle('voice', 'Spoken calls')}
        {game.mode === 'camera' && option('usesSetKey', 'Wait for the Set key')}
        {game.mode === 'hand' && option('isFilmed', 'Camera for instant replay')}
        {game.mode === 'camera' && (
          <Choice
            label="Camera referee"
            options={ON_OFF}
            value={watch?.status !== 'off'}
            onChange={(on) => actionsOn(game).watch({ on })}
          />
        )}
      </div>
      <Choice
        label="Time to set up a play"
        options={SET_UP_TIMES}
        value={game.options.setUpSeconds ?? 0}
        onChange={(setUpSeconds) => actionsOn(game).watch({ setUpSeconds })}
      />
      <h3 class="eyebrow">This game</h3>
      <div class="choice">
        <Button icon={Film} shortcut="v" href={`${base}/review`}>
          Review plays
        </Button>
        <Button icon={BarChart3} shortcut="b" href={`${base}/record`}>
          Box score
        </Button>
        {(game.mode === 'camera' || game.mode === 'hand') && (
          <Button icon={Camera} href={`/setup?${setUp}`}>
            {game.mode === 'hand' ? 'Add a camera' : 'Set up the table again'}
          </Button>
        )}
        <Button icon={House} shortcut="h" href="/">
          Start page
        </Button>
      </div>
      {game.state.next !== 'final' && (
        <Button
          icon={Moon}
          onClick={() =>
            api('PATCH /api/games/:id', { params: { id: game.id }, body: { adjourned: true } }).then(() =>
              location.assign('/'),
            )
          }
        >
          Adjourn until another day
        </Button>
      )}
      <Endings state={game.state} onEnd={(event) => actionsOn(game).enter(event).then(onClose)} />
      <h3 class="eyebrow">More screens</h3>
      <div class="choice">
        <Button icon={RadioTower} newTab href={forStream(`${base}/broadcast`)}>
          Broadcast
        </Button>
        <Button icon={Tv} newTab href={`${base}/scoreboard`}>
          Scoreboard
        </Button>
        <Button icon={MonitorPlay} newTab href={forStream(`${base}/scoreboard?overlay`)}>
          Stream overlay
        </Button>
        <Button icon={Smartphone} newTab href={`${base}/remote`}>
          Remote
        </Button>
      </div>
      <Pairing path={`${base}/remote`} />
      <p class="muted">
        Each button shows its key. <kbd>C</kbd> hands the ball to the next back or receiver, and the arrows move a spot.
        With a clicker or two pedals, <kbd>Page Down</kbd> steps through the buttons and <kbd>Page Up</kbd> presses one.
      </p>
    </Dialog>
  );
}
