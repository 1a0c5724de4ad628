import { Memo } from '../../common/memo.ts';
import type { BoxStyle, TextStyle } from '../../theme/style.ts';
import type { Theme } from '../../theme/theme.ts';
import { type Block, fits } from '../block.ts';
import type { Context } from '../context.ts';
import { closer, type Restyle, restyling } from '../restyle.ts';

/** Stepping down takes no text below this, in points, nor below the theme's own least size. */
const LEAST_CARD_TEXT = 8;

/** Shares of the theme's sizes, in the order in which they are tried. */
export const STEPS = [1, 0.93, 0.86, 0.79, 0.72];

const restyles = new Memo<Restyle>(1000);

/** The same theme with smaller type and tighter boxes. */
function steppedDown(theme: Theme, share: number): Theme {
  return share === 1 ? theme : restyles.of(String(share), () => stepDown(share))(theme);
}

function stepDown(share: number): Restyle {
  const text = (style: TextStyle, { leastSize }: Theme): TextStyle => {
    const size = Math.max(Math.min(Math.max(LEAST_CARD_TEXT, leastSize), style.size), style.size * share);
    return closer({ ...style, size, leading: (style.leading * size) / style.size }, share);
  };
  const box = (style: BoxStyle): BoxStyle =>
    closer({ ...style, padding: style.padding?.map((length) => length * share) as BoxStyle['padding'] }, share);
  return restyling(text, box);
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
