import { Plus } from 'lucide-preact';
import { plural } from '../../rules/words.ts';
import { Button } from '../design/button.tsx';
import { Field, onSubmit } from '../design/fields.tsx';
import { Notice } from '../design/notice.tsx';
import { Panel } from '../design/page.tsx';
import { Matches } from './matches.tsx';
import type { SeasonProps } from './season-props.ts';
import { TeamSelect } from './team-select.tsx';

export function Schedule(props: SeasonProps) {
  const { change, season } = props;
  const { matches, teams, divisions } = season;
  const weeks = [...new Set(matches.map(({ week }) => week))];
  const add = onSubmit(({ week, home, away }) =>
    change({ kind: 'add-match', week: Number(week), home: home!, away: away! }),
  );
  const remake = onSubmit(({ meetings, among }) =>
    change({ kind: 'schedule', meetings: Number(meetings), isByDivision: among === 'division' }),
  );
  return (
    <>
      {weeks.map((week) => (
        <Panel key={week} title={week ? `Week ${week}` : 'Not in the schedule'}>
          <Matches {...props} part="regular" matches={matches.filter((match) => match.week === week)} />
        </Panel>
      ))}
      <Panel title="Add a match">
        <form class="columns inline" onSubmit={add}>
          <Field label="Week">
            <input
              name="week"
              type="number"
              required
              min={1}
              max={999}
              defaultValue={season.schedule.at(-1)?.week ?? 1}
            />
          </Field>
          <TeamSelect label="At home" name="home" teams={teams} />
          <TeamSelect label="Visiting" name="away" teams={teams} />
          <Button icon={Plus} submit>
            Add the match
          </Button>
        </form>
      </Panel>
      <Panel title="A new schedule">
        <p class="muted">It takes the place of this one. Every game that has been played is kept.</p>
        <form class="columns inline" onSubmit={remake}>
          <Field label="Each team meets">
            <select name="among">
              <option value="all">Every other</option>
              {divisions.length > 1 && <option value="division">Its own division</option>}
            </select>
          </Field>
          <Field label="How many times">
            <input name="meetings" type="number" required min={1} max={20} defaultValue={1} />
          </Field>
          <Button submit>Make the schedule</Button>
        </form>
      </Panel>
    </>
  );
}

export function Playoffs(props: SeasonProps) {
  const { change, season } = props;
  const { bracket, otherPlayoffs, teams, matches } = season;
  const unplayed = matches.filter(({ result }) => !result?.game.final).length;
  return (
    <>
      {bracket.rounds.map(({ name, matches }) => (
        <Panel key={name} title={name}>
          <Matches {...props} part="post" matches={matches} />
        </Panel>
      ))}
      {otherPlayoffs.length > 0 && (
        <Panel title="Other postseason games">
          <Matches {...props} part="post" matches={otherPlayoffs.map((result) => ({ ...result, result }))} />
        </Panel>
      )}
      <Panel title="The draw">
        <p class="muted">
          The divisions’ winners are seeded first, then the best of the rest. The best seeds get any byes. Each game is
          played to a winner.
        </p>
        {unplayed > 0 && (
          <Notice tone="warning">The regular season has {plural(unplayed, 'game')} still to finish.</Notice>
        )}
        <form
          class="columns inline"
          onSubmit={onSubmit((form) => change({ kind: 'playoffs', teams: Number(form.teams) }))}
        >
          <Field label="Teams in the playoffs">
            <input
              name="teams"
              type="number"
              required
              min={2}
              max={teams.length}
              defaultValue={season.seeds.length || Math.min(4, teams.length)}
            />
          </Field>
          <Button tone={bracket.rounds.length > 0 ? 'plain' : 'primary'} submit>
            {bracket.rounds.length > 0 ? 'Draw again from the standings' : 'Draw the playoffs'}
          </Button>
          {bracket.rounds.length > 0 && (
            <Button onClick={() => change({ kind: 'playoffs', teams: 0 })}>Take the bracket away</Button>
          )}
        </form>
      </Panel>
    </>
  );
}
