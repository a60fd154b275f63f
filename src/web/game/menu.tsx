import { BarChart3, Camera, Film, House, MonitorPlay, Smartphone, Tv } from 'lucide-preact';
import type { GameView, WatchView } from '../../server/live/messages.ts';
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
  return (
    <Dialog title="Menu" wide onClose={onClose}>
      <div class="columns menu">
        {toggle('whistle', 'Whistle')}
        {toggle('voice', 'Spoken calls')}
        {game.mode === 'camera' && toggle('setKey', 'Wait for the Set key')}
        {game.mode === 'camera' && (
          <Choice
            label="Camera referee"
            options={ON_OFF}
            value={watch?.status !== 'off'}
            onChange={(on) => actionsOn(game).watch({ on })}
          />
        )}
      </div>
      <h3 class="eyebrow">This game</h3>
      <div class="choice">
        <Button icon={Film} shortcut="v" href={`${base}/review`}>
          Review plays
        </Button>
        <Button icon={BarChart3} shortcut="b" href={`${base}/record`}>
          Box score
        </Button>
        {(game.mode === 'camera' || game.mode === 'hand') && (
          <Button icon={Camera} href="/setup">
            {game.mode === 'hand' ? 'Add a camera' : 'Set up the table again'}
          </Button>
        )}
        <Button icon={House} shortcut="h" href="/">
          Start page
        </Button>
      </div>
      <Endings state={game.state} onEnd={(event) => actionsOn(game).enter(event).then(onClose)} />
      <h3 class="eyebrow">More screens</h3>
      <div class="choice">
        <Button icon={Tv} newTab href={`${base}/scoreboard`}>
          Scoreboard
        </Button>
        <Button icon={MonitorPlay} newTab href={`${base}/scoreboard?overlay`}>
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
