// A game as one HTML file, with no script and nothing to fetch.
import { describeState, type RulingKind, TEAMS } from '../../rules/index.ts';
import { dayOf, playedOn } from '../dates.ts';
import type { Game } from '../game.ts';
import { drivesOf } from '../record/drives.ts';
import { isProvisional } from '../record/flags.ts';
import { type PlayLine, playByPlay, videoText } from '../record/play-by-play.ts';
import { sheetsOf } from '../record/print.ts';
import { halves, periodName, quarterName, type Sheet } from '../record/sheets.ts';
import { driveChart, teamColour } from './drive-chart.ts';
import { type Markup, markup } from './markup.ts';
import { page, section, table } from './page.ts';
import { type EvidencePicture, evidencePictures, USUAL_PICTURES } from './pictures.ts';

const figure = ({ call, overruled, jpeg }: EvidencePicture): Markup => markup`<figure tabindex="0">
  <img src="data:image/jpeg;base64,${jpeg.toString('base64')}" alt="The deciding moment">
  <figcaption><b>${call.call.replace('-', ' ')}</b>${call.doubt && ', in doubt'}${overruled && ', overruled'}: ${call.seen}</figcaption>
</figure>`;

const playRow = (line: PlayLine, pictures: readonly EvidencePicture[]): Markup => markup`
  <div class="play${line.scored && ' scored'}"><span>${line.number}</span><div>
    ${line.seam && markup`<p class="remark">${line.seam}</p>`}
    ${line.situation && markup`<p class="eyebrow">${line.clock}${line.clock && ' · '}${line.situation}${line.video && ` · ${videoText(line.video)}`}</p>`}
    <p${line.number === null && markup` class="muted"`}>${line.text} <span class="rules">${line.rules.join(' · ')}</span></p>
    ${line.players && markup`<p class="muted">${line.players}</p>`}
    ${line.remarks.map((remark) => markup`<p class="remark">${remark}</p>`)}
    ${pictures.length > 0 && markup`<div class="pictures">${pictures.map(figure)}</div>`}
  </div>${line.scored && markup`<b>${line.score.home}–${line.score.away}</b>`}</div>`;

const SCORES: Partial<Record<RulingKind, string>> = {
  touchdown: 'Touchdown',
  'field-goal': 'Field goal',
  safety: 'Safety',
};

function scoring(game: Game, lines: readonly PlayLine[]): Sheet {
  const { names } = game.state;
  const rows = lines.flatMap(({ id, quarter, clock, score, scored }) => {
    const { rulings, before } = game.play(id);
    const ruling = scored ? rulings.findLast(({ points }) => points) : undefined;
    if (!ruling?.team) return [];
    const tried = `${ruling.team === before.possession ? 'Try' : 'Try returned'} for ${ruling.points}`;
    const how = ruling.kind === 'try-good' ? tried : SCORES[ruling.kind];
    return [[`${quarterName(quarter)} ${clock}`, names[ruling.team], how ?? '', `${score.home}–${score.away}`]];
  });
  return { title: 'Scoring', columns: ['When', 'Team', 'How', 'Score'], rows };
}

export async function reportHtml(game: Game, mostPictures = USUAL_PICTURES, wayBack?: Markup): Promise<string> {
  const { names, score, next } = game.state;
  const sheets = sheetsOf(game);
  const lines = playByPlay(game);
  const drives = drivesOf(game);
  const sheet = (shown: Sheet): Markup | false => shown.rows.length > 0 && section(shown.title, table(shown));
  const { byPlay, missed } = await evidencePictures(game, mostPictures);
  const rows = lines.map(
    (line, place) => markup`
      ${line.quarter !== lines[place - 1]?.quarter && markup`<h3>${periodName(line.quarter)}</h3>`}
      ${playRow(line, byPlay.get(line.id) ?? [])}`,
  );
  const stage =
    next === 'final' ? (isProvisional(game) ? 'Provisional' : 'Final') : `In play: ${describeState(game.state)}`;
  const notes = game.resultNotes.map(({ at, text }) => markup`<p>${dayOf(at)}: ${text}</p>`);
  return page(
    `${names.home} ${score.home}, ${names.away} ${score.away}`,
    markup`  <header>
    <p class="eyebrow">${wayBack}${playedOn(game)} · ${stage}</p>
    <h1>${TEAMS.map((team) => markup`<span style="--team: ${teamColour(game, team)}"><span>${names[team]}</span> <b>${score[team]}</b></span>`)}</h1>
  </header>
  ${sheet(sheets.score)}${sheet(scoring(game, lines))}
  ${section('Box score', markup`<div class="pair">${halves(sheets.box).map(table)}</div>`)}
  ${sheet(sheets.players)}
  ${drives.length > 0 && section('Drives', [markup`<div class="scrolls">${driveChart(game, drives)}</div>`, table(sheets.drives)])}
  ${section('Play-by-play', rows)}
  ${notes.length > 0 && section('Approval', notes)}
  <footer>Kept by refn under the ${game.setup.rules ?? 'REFN'} rules.${game.setup.mode === 'demo' && ' The footage is ray-traced.'}
    ${missed > 0 && `Pictures left out because their clips could not be read: ${missed}.`}</footer>`,
  );
}
