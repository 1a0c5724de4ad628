import type { BoxStyle, TextStyle } from '../../theme/style.ts';
import type { Theme } from '../../theme/theme.ts';
import { type Block, fits } from '../block.ts';
import type { Context } from '../context.ts';

/** Stepping down takes no text below this, in points, nor below the theme's own least size. */
export const LEAST_CARD_TEXT = 8;

/** Shares of the theme's sizes, in the order in which they are tried. */
export const STEPS = [1, 0.93, 0.86, 0.79, 0.72];

/** The same theme with smaller type and tighter boxes. */
export function steppedDown(theme: Theme, share: number): Theme {
  if (share === 1) return theme;
  const less = (length: number | undefined): number | undefined => length && length * share;
  const least = Math.max(LEAST_CARD_TEXT, theme.leastSize);
  const text = (style: TextStyle): TextStyle => {
    const size = Math.max(Math.min(least, style.size), style.size * share);
    const leading = (style.leading * size) / style.size;
    return { ...style, size, leading, before: less(style.before), after: less(style.after) };
  };
  const box = (style: BoxStyle): BoxStyle => {
    const padding = style.padding?.map(less) as BoxStyle['padding'];
    return { ...style, padding, before: less(style.before), after: less(style.after) };
  };
  return { ...theme, text: mapped(theme.text, text), boxes: mapped(theme.boxes, box) };
}

function mapped<Key extends string, Style>(styles: Record<Key, Style>, change: (style: Style) => Style) {
  const entries = Object.entries<Style>(styles).map(([name, style]) => [name, change(style)]);
  return Object.fromEntries(entries) as Record<Key, Style>;
}

/** The content at the first of the steps at which it fits the context's page, or else at the last. */
export function largestFitting(
  context: Context,
  steps: readonly number[],
  content: (context: Context) => Block,
): Block {
  const [share = 1, ...smaller] = steps;
  const block = content({ ...context, theme: steppedDown(context.theme, share) });
  return fits(block, context.pageHeight) || smaller.length === 0 ? block : largestFitting(context, smaller, content);
}
