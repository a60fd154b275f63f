/** Squares count from 1: `x` across the pitch and `y` along it. */
export const PITCH = { width: 15, length: 26 };

export interface Square {
  readonly x: number;
  readonly y: number;
}

export const sameSquare = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;

export const SQUARES: readonly Square[] = Array.from({ length: PITCH.width * PITCH.length }, (_, at) => ({
  x: (at % PITCH.width) + 1,
  y: Math.floor(at / PITCH.width) + 1,
}));

/** BB-28: next to one end of the pass, and not behind it as seen from the other. */
function besideOrAhead(square: Square, end: Square, other: Square): boolean {
  const [dx, dy] = [square.x - end.x, square.y - end.y];
  return Math.max(Math.abs(dx), Math.abs(dy)) === 1 && dx * (other.x - end.x) + dy * (other.y - end.y) >= 0;
}

/** BB-27: the squares from which the house rule allows an interception, besides those under the range ruler. */
export const interceptors = (thrower: Square, receiver: Square): Square[] =>
  SQUARES.filter(
    (square) =>
      !sameSquare(square, thrower) &&
      !sameSquare(square, receiver) &&
      (besideOrAhead(square, thrower, receiver) || besideOrAhead(square, receiver, thrower)),
  );

/** The part of the pitch around a pass, as text: T throws, R receives, and each # may intercept. */
export function drawPass(thrower: Square, receiver: Square): string[] {
  const marked = interceptors(thrower, receiver);
  const around = (axis: keyof Square, most: number) => {
    const first = Math.max(1, Math.min(thrower[axis], receiver[axis]) - 2);
    const last = Math.min(most, Math.max(thrower[axis], receiver[axis]) + 2);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  const mark = (square: Square) =>
    sameSquare(square, thrower)
      ? 'T'
      : sameSquare(square, receiver)
        ? 'R'
        : marked.some((other) => sameSquare(other, square))
          ? '#'
          : '.';
  const row = (cells: (string | number)[]) => cells.map((cell) => `${cell}`.padStart(3)).join('');
  const columns = around('x', PITCH.width);
  return [
    row(['', ...columns]),
    ...around('y', PITCH.length).map((y) => row([y, ...columns.map((x) => mark({ x, y }))])),
  ];
}
