/** A number for a content stream. A hundredth of a point is finer than any printer. */
export function number(value: number, decimals = 2): string {
  const scale = 10 ** decimals;
  return String(Math.round(value * scale) / scale);
}

/** Text that a PDF carries unseen, on one line and without control characters, direction overrides or soft hyphens. */
export function unseen(text: string): string {
  return text
    .replace(/(?![\p{Join_C}\p{M}])[\p{DI}\p{Cs}\p{NChar}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
