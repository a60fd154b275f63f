import { maxBy, median, sum } from '../../maths/statistics.ts';
import { type Base, farthestPoint } from '../../observations/base.ts';
import { DECISIVE, type Look, leaningBetween, typicalLook } from '../../observations/look.ts';
import type { Piece } from '../../observations/observation.ts';
import type { Direction, Settings } from '../../rules/index.ts';
import type { Figure, Role, Side } from '../figure.ts';

/** How the figures stand, taking the team that attacks `toward` one end to be the one that snaps or kicks. */
export interface Formation {
  readonly toward: Direction;
  /** Two teams drawn up apart, rather than scattered by a play or half set up. */
  readonly isSet: boolean;
  /** `kickoff` when the teams stand in two thin rows across the field. */
  readonly looksLike: 'scrimmage' | 'kickoff';
  /** Where they lined up: just ahead of the offense's front row. */
  readonly lineMm: number;
  /** How many of each side stand in its front row. */
  readonly abreast: Readonly<Record<Side, number>>;
  readonly looks: Readonly<Record<Side, Look>>;
  readonly figures: readonly Figure[];
}

type Numbers = Pick<Settings, 'figuresPerSide' | 'linemen'>;

/** Figures whose centres are within this share of a base's length of a row stand in that row. */
const ABREAST = 0.4;
/** Linemen stand closer together than this many bases' widths. */
const SPLIT_WIDTHS = 3;
/** The sine of the angle at which a line may be set to block. */
const MOST_ANGLED = 0.8;
/** The ball lies in the neutral zone, about this far ahead of the linemen. */
const BALL_AHEAD_MM = 3;

/** Gives each player his side and role from where he stands, and learns the teams' looks. */
export function readFormation(players: readonly Piece[], toward: Direction, expected: Numbers): Formation {
  const way = toward === 'right' ? 1 : -1;
  const ranked = players.toSorted((a, b) => way * (a.centre.x - b.centre.x));
  const cut = bestCut(ranked, way);
  const looks = looksAt(ranked, cut);
  const leaning = leaningBetween(looks.offense, looks.defense);
  const sided = ranked.map(({ look, id, hidden = false, ...base }, rank): Figure & { astray: boolean } => {
    const stands = rank < cut ? 1 : -1;
    const agreement = stands * leaning(look);
    const astray = agreement < -DECISIVE;
    const side: Side = (astray ? -stands : stands) > 0 ? 'offense' : 'defense';
    const role = side === 'offense' ? 'skill' : 'defender';
    return {
      ...facing(base, side === 'offense' ? way : -way),
      id,
      side,
      role,
      sure: agreement >= 0,
      hidden,
      astray,
    };
  });
  const figures = sided.map(({ astray, ...figure }) => figure);
  const [offense, defense] = [
    figures.filter(({ side }) => side === 'offense'),
    figures.filter(({ side }) => side === 'defense'),
  ];
  const [line, facingLine] = [frontRow(offense, way), frontRow(defense, -way)];
  const fronts = line.map((figure) => farthestPoint(figure, way > 0 ? 0 : Math.PI).x);
  const formation = {
    toward,
    isSet:
      Math.min(offense.length, defense.length) >= Math.max(2, expected.figuresPerSide - 2) &&
      sided.filter(({ astray }) => astray).length <= 1 &&
      line.length >= Math.max(1, Math.min(expected.linemen, offense.length - 2)) &&
      line.filter(({ heading }) => Math.abs(Math.sin(heading)) < MOST_ANGLED).length >= line.length / 2,
    looksLike: isThinRow(line, offense) && facingLine.length > defense.length / 2 ? 'kickoff' : 'scrimmage',
    lineMm: median(fronts) + way * BALL_AHEAD_MM,
    abreast: { offense: line.length, defense: facingLine.length },
    looks,
  } as const;
  if (formation.looksLike === 'kickoff') return { ...formation, figures };
  const roles = rolesOf(offense, line, expected, way);
  const cast = figures.map((figure) => {
    const { role, sure } = roles.get(figure) ?? figure;
    return { ...figure, role, sure: sure && figure.sure, sureOfSide: figure.sure };
  });
  return { ...formation, figures: cast };
}

const looksAt = (ranked: readonly Piece[], cut: number): Formation['looks'] => ({
  offense: typicalLook(ranked.slice(0, cut).map(({ look }) => look)),
  defense: typicalLook(ranked.slice(cut).map(({ look }) => look)),
});

/** How many of the figures, from the offense's end, are the offense's: by looks, by the gap, and by even numbers. */
function bestCut(ranked: readonly Piece[], way: number): number {
  const half = ranked.length / 2;
  const { offense, defense } = looksAt(ranked, Math.round(half));
  const leaning = leaningBetween(offense, defense);
  const leanings = ranked.map(({ look, heading }) => leaning(look) + 0.2 * way * Math.cos(heading));
  const cuts = ranked.map((_, cut) => cut).slice(1);
  const merit = (cut: number): number => {
    const gap = Math.abs(ranked[cut]!.centre.x - ranked[cut - 1]!.centre.x) / ranked[cut]!.lengthMm;
    return sum(leanings.slice(0, cut)) + 1.5 * Math.min(1, gap) - 0.5 * Math.abs(cut - half);
  };
  return maxBy(cuts, merit) ?? ranked.length;
}

/** Teams line up facing each other, which tells a base's front from its back unless it is set sideways. */
function facing(base: Base, way: number): Base {
  const { centre, heading, lengthMm, widthMm, cornerMm, errorMm } = base;
  return {
    centre,
    heading: way * Math.cos(heading) < -0.3 ? heading + Math.PI : heading,
    lengthMm,
    widthMm,
    cornerMm,
    errorMm,
  };
}

/** The fullest row among a team's foremost figures, from the top of the picture down. */
function frontRow(team: readonly Figure[], way: number): Figure[] {
  const foremost = team.toSorted((a, b) => way * (b.centre.x - a.centre.x)).slice(0, 4);
  const rows = foremost.map(({ centre, lengthMm }) =>
    team.filter((other) => Math.abs(other.centre.x - centre.x) < ABREAST * lengthMm),
  );
  return (maxBy(rows, (row) => row.length) ?? []).sort((a, b) => a.centre.y - b.centre.y);
}

/** Nearly the whole team, too far apart to be a line of scrimmage. */
function isThinRow(row: readonly Figure[], team: readonly Figure[]): boolean {
  const spaces = row.slice(1).map((figure, i) => (figure.centre.y - row[i]!.centre.y) / figure.widthMm);
  return row.length >= 0.8 * team.length && median(spaces) > 1.4;
}

/** The linemen are the inner five of the seven on the line; with any other number there, the five closest together. */
function rolesOf(
  offense: readonly Figure[],
  line: readonly Figure[],
  { linemen, figuresPerSide }: Numbers,
  way: number,
): Map<Figure, { role: Role; sure: boolean }> {
  const runs = line.map((_, first) => line.slice(first, first + linemen)).filter((run) => run.length === linemen);
  const span = (run: readonly Figure[]): number => (run.at(-1)?.centre.y ?? 0) - (run[0]?.centre.y ?? 0);
  const tightest = Math.min(...runs.map(span));
  const likely = runs.filter((run) => span(run) <= tightest + 0.25 * line[0]!.widthMm);
  const inner = line.length === linemen + 2 ? runs[1] : undefined;
  const chosen = inner ?? maxBy(likely, (run) => -span(run)) ?? line;
  // Both ends may stand on one side of the line, which makes the inner five a stretched and unlikely run.
  const rivals = inner && span(inner) <= tightest + 2 * line[0]!.widthMm ? [] : likely;
  // With a man short and the line short too, one of the linemen may have gone unseen.
  const oneUnseen =
    offense.length < figuresPerSide && !inner && span(chosen) > (linemen + 0.6) * (line[0]?.widthMm ?? 0);
  const roles = new Map<Figure, { role: Role; sure: boolean }>();
  for (const figure of offense) {
    const isLineman = chosen.includes(figure);
    const sure = rivals.every((run) => run.includes(figure) === isLineman) && (isLineman || chosen.length === linemen);
    const isOdd = isLineman ? oneUnseen || isSplitOut(figure, chosen) : fillsGapIn(chosen, figure);
    roles.set(figure, { role: isLineman ? 'lineman' : 'skill', sure: sure && !isOdd });
  }
  const middle = chosen.length > 0 ? chosen : line;
  const center = middle[middle.length >> 1]?.centre ?? { x: 0, y: 0 };
  const backs = offense.filter((figure) => !line.includes(figure));
  const quarterback = maxBy(backs, ({ centre }) => -Math.abs(centre.y - center.y) - 0.5 * way * (center.x - centre.x));
  if (quarterback) roles.set(quarterback, { ...roles.get(quarterback)!, role: 'quarterback' });
  return roles;
}

/** Far from the rest of the `linemen`, he may be an end who was counted in place of one that stood a little back. */
const isSplitOut = (figure: Figure, linemen: readonly Figure[]): boolean =>
  linemen.length > 1 &&
  linemen.every(
    (other) => other === figure || Math.abs(other.centre.y - figure.centre.y) > SPLIT_WIDTHS * figure.widthMm,
  );

/** He stands between two of the `linemen`, too little behind them to be a back. */
function fillsGapIn(linemen: readonly Figure[], { centre, lengthMm }: Figure): boolean {
  const beside = linemen.filter((other) => Math.abs(other.centre.x - centre.x) < 2 * ABREAST * lengthMm);
  return beside.some((other) => other.centre.y < centre.y) && beside.some((other) => other.centre.y > centre.y);
}
