// Draws a camera's picture as if from straight above, with lines that pass under the figures.
import type { Camera } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import { mmPerYard, type Point } from '../../calibration/units.ts';
import { meshOf, placesIn } from '../viewer/board-mesh.ts';

/** Leaves room for a figure who leans over the wall. */
const MARGIN_MM = 6;
const MAX_WIDTH = 1920;
/** Far off the board. */
const NO_LINE = -1e4;

const VERTEX = `#version 300 es
uniform vec4 bounds;
uniform float mmPerYard, halfWidthMm;
in vec2 mm, seenAt, emptyAt;
out vec2 inSeen, inEmpty;
out float yards, across;
void main() {
  inSeen = seenAt;
  inEmpty = emptyAt;
  yards = mm.x / mmPerYard;
  across = mm.y / halfWidthMm;
  vec2 share = (mm - bounds.xy) / (bounds.zw - bounds.xy);
  gl_Position = vec4(2. * share.x - 1., 1. - 2. * share.y, 0., 1.);
}`;

// A place is bare where it has the empty board's colour, in more light or less. So a line is painted over the field,
// its logos and the shadows on them, and not over a figure, a ball or a hand.
const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D seen, empty;
uniform vec2 lines;
in vec2 inSeen, inEmpty;
in float yards, across;
out vec4 colour;
const vec3 BLUE = vec3(.2, .55, 1.), YELLOW = vec3(1., .82, .12);
const float HALF_WIDTH_YARDS = .32, OPACITY = .9;
void main() {
  bool isInView = inSeen == clamp(inSeen, 0., 1.);
  vec3 now = isInView ? textureLod(seen, inSeen, 0.).rgb : vec3(0.);
  vec2 cover = OPACITY * (1. - smoothstep(HALF_WIDTH_YARDS - .06, HALF_WIDTH_YARDS + .06, abs(yards - lines)));
  if (cover != vec2(0.) && abs(across) < 1.) {
    vec3 was = textureLod(empty, inEmpty, 0.).rgb + .01;
    float light = dot(now, was) / dot(was, was);
    float bare = (1. - smoothstep(.06, .13, distance(now, light * was)))
      * smoothstep(.35, .5, light) * (1. - smoothstep(1.4, 1.7, light));
    now = mix(now, BLUE * min(light, 1.), bare * cover.x);
    now = mix(now, YELLOW * min(light, 1.), bare * cover.y);
  }
  colour = vec4(now, 1.);
}`;

/** In yards from the left goal line. */
export interface Lines {
  readonly line?: number;
  readonly toGain?: number;
}

export class Straightener {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #mesh: Point[];
  readonly #seenAt: WebGLBuffer;
  #camera: Camera | undefined;

  /** Sizes the canvas to the board. `emptyBoard` is as the rig's camera saw it. */
  constructor(gl: WebGL2RenderingContext, { field, camera }: Rig, emptyBoard: TexImageSource) {
    const { walls } = field;
    const [left, top] = [walls.left - MARGIN_MM, walls.top - MARGIN_MM];
    const [right, bottom] = [walls.right + MARGIN_MM, walls.bottom + MARGIN_MM];
    gl.canvas.width = Math.min(MAX_WIDTH, Math.max(camera.width, camera.height));
    gl.canvas.height = Math.round((gl.canvas.width * (bottom - top)) / (right - left));
    gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
    this.#gl = gl;
    this.#program = programOf(gl);
    this.#mesh = meshOf({ left, right, top, bottom });
    this.#seenAt = gl.createBuffer();
    this.#fill('mm', Float32Array.from(this.#mesh.flatMap(({ x, y }) => [x, y])));
    this.#fill('emptyAt', placesIn(camera, this.#mesh));
    gl.uniform4f(this.#uniform('bounds'), left, top, right, bottom);
    gl.uniform1f(this.#uniform('mmPerYard'), mmPerYard(field));
    gl.uniform1f(this.#uniform('halfWidthMm'), field.widthMm / 2);
    this.#addTexture('empty', 1);
    this.#upload(emptyBoard);
    // It stays the active texture.
    this.#addTexture('seen', 0);
  }

  draw(picture: TexImageSource, camera: Camera, { line = NO_LINE, toGain = NO_LINE }: Lines): void {
    if (camera !== this.#camera) this.#fill('seenAt', placesIn(camera, this.#mesh), this.#seenAt);
    this.#camera = camera;
    this.#upload(picture);
    this.#gl.uniform2f(this.#uniform('lines'), line, toGain);
    this.#gl.drawArrays(this.#gl.TRIANGLES, 0, this.#mesh.length);
  }

  #uniform(name: string): WebGLUniformLocation | null {
    return this.#gl.getUniformLocation(this.#program, name);
  }

  #fill(attribute: string, pairs: Float32Array, buffer = this.#gl.createBuffer()): void {
    const gl = this.#gl;
    const location = gl.getAttribLocation(this.#program, attribute);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, pairs, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 2, gl.FLOAT, false, 0, 0);
  }

  #addTexture(name: string, unit: number): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.uniform1i(this.#uniform(name), unit);
  }

  #upload(picture: TexImageSource): void {
    const gl = this.#gl;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  }
}

function programOf(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(kind)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}
