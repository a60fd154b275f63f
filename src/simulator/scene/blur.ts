/** Blurs a plane in place, with an exponential kernel run both ways along both axes. */
export function blur(plane: Float32Array, width: number, height: number, deviation: number): void {
  // A two-sided exponential of ratio k has variance 2k / (1 - k)².
  const variance = deviation * deviation;
  const keep = (variance + 1 - Math.sqrt(2 * variance + 1)) / variance;
  for (let start = 0; start < plane.length; start += width) {
    let run = plane[start]!;
    for (let i = start + 1; i < start + width; i++) plane[i] = run = plane[i]! + keep * (run - plane[i]!);
    for (let i = start + width - 2; i >= start; i--) plane[i] = run = plane[i]! + keep * (run - plane[i]!);
  }
  for (let i = width; i < width * height; i++) plane[i]! += keep * (plane[i - width]! - plane[i]!);
  for (let i = width * (height - 1) - 1; i >= 0; i--) plane[i]! += keep * (plane[i + width]! - plane[i]!);
}
