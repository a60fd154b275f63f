// The hot loops, in AssemblyScript, which `npm run build` compiles to WebAssembly SIMD. An array is passed as its address.
// Loops take whole vectors, and may run up to 64 bytes past an array.
export { countLeft, countMoved, gatherCells, markBlocks, markDiffering, markThings, relight } from './cells';
export { convolve } from './convolve';
export { levelLines, markPassing, sampleRow } from './lookout';
export { addBodies, rectifyRuns } from './rectify';
export { followPatch, shiftTile } from './steady';
