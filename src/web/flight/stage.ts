// Puts a flight on a canvas, with a camera that can be dragged round it. This and three.js are loaded only when wanted.
import { Box3, PerspectiveCamera, Sphere, Vector3, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Reconstruction } from '../../evidence/reconstruction.ts';
import { Refusal } from '../../refusal.ts';
import { inSpace, type Staging, sceneOf } from './scene.ts';

export type Angle = 'side' | 'contact' | 'behind' | 'above';

/** In degrees: round from the side of the flight toward the thrower, and up from the board. */
const ANGLES: Record<Angle, { round: number; up: number }> = {
  side: { round: 0, up: 12 },
  contact: { round: 10, up: 8 },
  behind: { round: 72, up: 20 },
  above: { round: 0, up: 85 },
};
const VIEW_DEGREES = 26;
/** Round the contact, room for a figure and a short hop. */
const CLOSE_MM = 75;
const LOOP_MS = 3500;
/** For the rest of each loop the ball lies where it ended. */
const FLYING_SHARE = 0.75;

export interface Stage {
  lookFrom(angle: Angle): void;
  dispose(): void;
}

function rendererOn(canvas: HTMLCanvasElement): WebGLRenderer {
  const context = canvas.getContext('webgl2', { antialias: true });
  if (!context) throw new Refusal('This browser cannot draw in 3D. Turn on its graphics acceleration, or use another.');
  return new WebGLRenderer({ canvas, context });
}

/** With `tourMs`, the camera moves in from the side to the contact over that time. */
export function stage(canvas: HTMLCanvasElement, flight: Reconstruction, staging: Staging, tourMs?: number): Stage {
  const renderer = rendererOn(canvas);
  const { scene, moveBall } = sceneOf(flight, staging);
  const camera = new PerspectiveCamera(VIEW_DEGREES, 1, 5, 10_000);
  const controls = Object.assign(new OrbitControls(camera, canvas), {
    maxPolarAngle: Math.PI / 2 - 0.01,
    minDistance: 40,
    maxDistance: 4000,
  });
  const render = (): void => renderer.render(scene, camera);

  const path = flight.arcs.flat().map(({ at }) => inSpace(at));
  const whole = new Box3().setFromPoints(path).getBoundingSphere(new Sphere());
  const contact = flight.deciding ? inSpace(flight.deciding.at) : path.at(-1)!;
  const ahead = contact.clone().sub(path[0]!).setY(0).normalize();
  const aside = new Vector3(-ahead.z, 0, ahead.x);
  // From the side that is nearer the bottom of the picture, so that left and right are as the players know them.
  if (aside.z < 0) aside.negate();

  function poseAt(angle: Angle): { target: Vector3; position: Vector3 } {
    const [round, up] = [ANGLES[angle].round, ANGLES[angle].up].map((degrees) => (degrees * Math.PI) / 180) as [
      number,
      number,
    ];
    const [target, radius] =
      angle === 'contact'
        ? [contact.clone().setY(contact.y / 2), CLOSE_MM]
        : [whole.center, whole.radius + CLOSE_MM / 3];
    // A flight is long and low, so it is fitted to the picture's width.
    const away = radius / Math.tan((VIEW_DEGREES * Math.PI) / 360) / Math.min(camera.aspect, 1.6);
    const way = aside.clone().multiplyScalar(Math.cos(round)).addScaledVector(ahead, -Math.sin(round));
    return { target, position: way.multiplyScalar(Math.cos(up)).setY(Math.sin(up)).multiplyScalar(away).add(target) };
  }

  function lookFrom(from: Angle, to = from, share = 0): void {
    const [start, end] = [poseAt(from), poseAt(to)];
    controls.target.lerpVectors(start.target, end.target, share);
    camera.position.lerpVectors(start.position, end.position, share);
    controls.update();
  }

  function fit(): void {
    camera.aspect = canvas.clientWidth / canvas.clientHeight || 1;
    camera.updateProjectionMatrix();
    renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, Math.min(2, devicePixelRatio));
  }
  fit();
  lookFrom('side');
  const resizing = new ResizeObserver(() => {
    fit();
    render();
  });
  resizing.observe(canvas);

  const startMs = performance.now();
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) controls.addEventListener('change', render);
  else
    renderer.setAnimationLoop(() => {
      const ms = performance.now() - startMs;
      moveBall(Math.min(1, (ms % LOOP_MS) / LOOP_MS / FLYING_SHARE));
      if (tourMs) lookFrom('side', 'contact', (1 - Math.cos(Math.PI * Math.min(1, ms / tourMs))) / 2);
      render();
    });

  return {
    lookFrom,
    dispose() {
      resizing.disconnect();
      controls.dispose();
      renderer.setAnimationLoop(null);
      renderer.dispose();
      // A browser allows only a few contexts, and would drop the oldest, which is the broadcast's picture.
      renderer.forceContextLoss();
    },
  };
}
