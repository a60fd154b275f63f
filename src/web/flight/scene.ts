// The board, the figures and the flight as objects in three.js, in millimetres.
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CatmullRomCurve3,
  Color,
  DirectionalLight,
  DoubleSide,
  Group,
  HemisphereLight,
  Line,
  LineBasicMaterial,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  RingGeometry,
  Scene,
  SphereGeometry,
  SRGBColorSpace,
  Texture,
  TubeGeometry,
  Vector3,
} from 'three';
import type { Rig } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import type { ArcPoint, Reconstruction } from '../../evidence/reconstruction.ts';
import { INK } from '../../evidence/svg.ts';
import type { Figure, Side } from '../../officiating/figure.ts';
import { meshOf, placesIn } from '../viewer/board-mesh.ts';

/** Figures are measured only by their bases, so each is drawn at a usual size. */
const FIGURE_MM = { base: 5, body: 22, shoulders: 6, head: 3.6 };
const ARC_MM = 0.6;
const DASH_MM = 5;
const BALL_MM = { along: 4, across: 2.4 };

/** three.js has y up, and z toward the bottom of the camera's picture. */
export const inSpace = ({ x, y, z = 0 }: Point & { z?: number }): Vector3 => new Vector3(x, z, y);

const flat = (color: string, opacity = 1): Material =>
  new MeshBasicMaterial({ color, opacity, transparent: opacity < 1, depthWrite: opacity === 1, side: DoubleSide });

function placed<Thing extends Object3D>(thing: Thing, at: Vector3): Thing {
  thing.position.copy(at);
  return thing;
}

function boardOf({ field, camera }: Rig, picture?: TexImageSource): Mesh {
  const mesh = meshOf(field.walls);
  const geometry = new BufferGeometry().setFromPoints(mesh.map(inSpace));
  geometry.setAttribute('uv', new BufferAttribute(placesIn(camera, mesh), 2));
  const map = Object.assign(new Texture(picture), { flipY: false, colorSpace: SRGBColorSpace, anisotropy: 8 });
  map.needsUpdate = true;
  return new Mesh(geometry, new MeshBasicMaterial({ map, color: '#bbb' }));
}

/** Those who had no part in the call are faint, so that they hide nothing. */
function figureOf({ centre, heading, lengthMm, widthMm, toppled }: Figure, color: string, isInvolved: boolean): Group {
  const { base, body, shoulders, head } = FIGURE_MM;
  const material = new MeshLambertMaterial({
    color,
    transparent: true,
    opacity: isInvolved ? 0.92 : 0.3,
    depthWrite: isInvolved,
  });
  const part = (geometry: BufferGeometry, up: number): Mesh =>
    placed(new Mesh(geometry, material), new Vector3(0, up, 0));
  const figure = new Group().add(
    part(new BoxGeometry(lengthMm, base, widthMm), base / 2),
    part(new CapsuleGeometry(shoulders, body - 2 * shoulders).scale(0.7, 1, 1), base + body / 2),
    part(new SphereGeometry(head, 16, 12), base + body + 0.7 * head),
  );
  figure.rotation.set(0, -heading, toppled ? -Math.PI / 2 : 0);
  return placed(figure, inSpace({ ...centre, z: toppled ? shoulders : 0 }));
}

/** The path, its track on the board, and the upright band within which its height is known. */
function arcOf(arc: readonly ArcPoint[], isInDoubt: boolean): Group {
  const through = (lift: number) =>
    new CatmullRomCurve3(arc.map(({ at, bandMm }) => inSpace({ ...at, z: at.z + lift * bandMm })));
  const [path, colour] = [through(0), isInDoubt ? INK.yellow : INK.chalk];
  const pieces = 2 * Math.ceil(path.getLength() / DASH_MM / 2) + 1;
  const tube = new TubeGeometry(path, pieces, ARC_MM, 6);
  // Of a path in doubt, only every other piece is drawn.
  const each = tube.index!.count / pieces;
  if (isInDoubt) tube.setIndex(Array.from(tube.index!.array).filter((_, at) => Math.floor(at / each) % 2 === 0));

  const [above, below] = [through(1).getPoints(pieces), through(-1).getPoints(pieces)];
  const band = above
    .slice(1)
    .flatMap((_, at) => [above[at]!, below[at]!, above[at + 1]!, above[at + 1]!, below[at]!, below[at + 1]!]);
  const track = path.getPoints(pieces).map((point) => point.setY(0.3));
  return new Group().add(
    new Mesh(tube, flat(colour)),
    new Mesh(new BufferGeometry().setFromPoints(band), flat(isInDoubt ? INK.yellow : INK.offense, 0.4)),
    new Line(new BufferGeometry().setFromPoints(track), new LineBasicMaterial({ color: INK.night })),
  );
}

/** A bounce is a ring on the board. The deciding contact is a dot, or when in doubt a haze, with a plumb line. */
function contactsOf({ contacts, deciding, isInDoubt }: Reconstruction): Object3D[] {
  const rings = contacts
    .filter((contact) => contact.with === 'surface')
    .map(({ at }) =>
      placed(
        new Mesh(new RingGeometry(3, 4.5, 24).rotateX(-Math.PI / 2), flat('#ff5df0', isInDoubt ? 0.5 : 1)),
        inSpace({ ...at, z: 0.4 }),
      ),
    );
  if (!deciding) return rings;
  const [at, foot] = [inSpace(deciding.at), inSpace({ ...deciding.at, z: 0 })];
  const mark = new Mesh(new SphereGeometry(isInDoubt ? 6 : 2.4, 20, 14), flat(INK.yellow, isInDoubt ? 0.35 : 1));
  const plumb = new Line(new BufferGeometry().setFromPoints([at, foot]), new LineBasicMaterial({ color: INK.yellow }));
  return [...rings, plumb, Object.assign(placed(mark, at), { name: 'contact' })];
}

export interface Staging extends Rig {
  readonly emptyBoard?: TexImageSource;
  readonly colours: Readonly<Record<Side, string>>;
}

export function sceneOf(flight: Reconstruction, staging: Staging): { scene: Scene; moveBall(share: number): void } {
  const { along, across } = BALL_MM;
  const ball = new Mesh(
    new SphereGeometry(1, 16, 12).scale(across, across, along),
    new MeshLambertMaterial({ color: '#c9772f' }),
  );
  const scene = new Scene().add(
    new HemisphereLight('#fff', '#556', 2.2),
    placed(new DirectionalLight('#fff', 1.6), new Vector3(1, 3, 2)),
    boardOf(staging, staging.emptyBoard),
    ...flight.figures.map((figure) =>
      figureOf(figure, staging.colours[figure.side], flight.involved.includes(figure.id)),
    ),
    ...flight.arcs.map((arc) => arcOf(arc, flight.isInDoubt)),
    ...contactsOf(flight),
    ball,
  );
  scene.background = new Color(INK.night);

  const points = flight.arcs.flat();
  /** `share` is of the flight's time. */
  function moveBall(share: number): void {
    const time = points[0]!.time + share * (points.at(-1)!.time - points[0]!.time);
    const next = Math.max(
      1,
      points.findIndex((point) => point.time >= time),
    );
    const [from, to] = [points[next - 1]!, points[next]!];
    ball.position.lerpVectors(inSpace(from.at), inSpace(to.at), (time - from.time) / (to.time - from.time || 1));
    ball.lookAt(ball.position.clone().add(inSpace(to.at)).sub(inSpace(from.at)));
  }
  moveBall(0);
  return { scene, moveBall };
}
