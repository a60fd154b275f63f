import { Shirt } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { partsOf } from '../../../game/cast.ts';
import type { Play } from '../../../game/play.ts';
import type { Teams } from '../../../game/teams.ts';
import type { Figure } from '../../../officiating/figure.ts';
import { opponent } from '../../../rules/index.ts';
import { api } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { CastDialog, PART_NAMES } from '../../record/cast-dialog.tsx';
import { NumberForm } from '../../record/number-form.tsx';

interface Props {
  readonly id: string;
  readonly teams: Teams;
  readonly play: Play;
  /** The one that was tapped. */
  readonly figure?: Figure;
  readonly onChanged: () => Promise<unknown>;
}

/** Gives a tapped figure his number. Whatever the camera saw him do is then credited to it. */
export function Numbering({ id, teams, play, figure, onChanged }: Props) {
  const canTap = play.entries.some(({ call }) => call);
  const [isTyping, setTyping] = useState(!canTap);
  const parts = partsOf(play);
  const team = figure && teams[figure.side === 'offense' ? play.before.possession : opponent(play.before.possession)];
  const worn = figure && play.jerseys?.[figure.id];
  const give = (number: string | null) =>
    api('PUT /api/games/:id/plays/:play/jersey', {
      params: { id, play: play.id },
      body: { figure: figure!.id, number },
    }).then(onChanged);
  return (
    <>
      {canTap && (
        <p class="muted">
          Tap a figure in the picture, at the frame of a call. He keeps his number for as long as the camera follows
          him.
        </p>
      )}
      {team && (
        <>
          <NumberForm key={`${figure.id} ${worn}`} label={`${team.name} number`} worn={worn} onGive={give} />
          <div class="choice">
            {team.roster.map(({ number, name }) => (
              <Button key={number} pressed={number === worn} onClick={() => give(number)}>
                {number} {name}
              </Button>
            ))}
          </div>
        </>
      )}
      <ul class="marks" aria-label="Credits">
        {parts.map(({ part, team, jersey }) => (
          <li key={part}>
            {PART_NAMES[part]} <b>{jersey ? `${teams[team].name} #${jersey}` : 'Nobody yet'}</b>
          </li>
        ))}
      </ul>
      <Button icon={Shirt} onClick={() => setTyping(true)}>
        {canTap ? 'Type them instead' : 'Type the numbers'}
      </Button>
      {isTyping && (
        <CastDialog
          {...{ id, teams }}
          play={{ ...play, parts }}
          onClose={() => onChanged().then(() => setTyping(false))}
        />
      )}
    </>
  );
}
