export const MM_PER_INCH = 25.4;

const MM_PER: Readonly<Record<string, number>> = {
  mm: 1,
  cm: 10,
  m: 1000,
  in: MM_PER_INCH,
  '"': MM_PER_INCH,
  ft: 304.8,
};
const LENGTH = /^(\d+\.?\d*|\.\d+)(?:[ -](\d+)\/([1-9]\d*))? ?(mm|cm|m|in|"|ft)?$/;

/** Reads `690`, `69cm`, `27.2in` or a tape's `27 3/16"` as millimetres. Undefined if it is none of those. */
export function parseLength(text: string, unit: 'mm' | 'in' = 'mm'): number | undefined {
  const [, whole, over = 0, under = 1, named = unit] = LENGTH.exec(text.trim().toLowerCase()) ?? [];
  return whole === undefined ? undefined : (Number(whole) + Number(over) / Number(under)) * MM_PER[named]!;
}
