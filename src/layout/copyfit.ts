import { type Block, fits } from './block.ts';
import type { Context } from './context.ts';
import { closer, type Restyle, restyling } from './restyle.ts';

type Lay = (context: Context) => Block;

/** The share of its leading, and of the space around it, that text keeps when it is tightened. */
const TIGHT = [
  { leading: 0.96, space: 0.7 },
  { leading: 0.92, space: 0.4 },
].map(({ leading, space }) =>
  restyling(
    (style) => closer({ ...style, leading: style.leading * leading }, space),
    (style) => closer(style, space),
  ),
);

/** A block that is more than this much too long for a page is not worth tightening. */
const HOPELESS = 1.18;

const LARGER = [1.25, 1.12].map((factor) => ({
  factor,
  restyle: restyling((style) => ({ ...style, size: style.size * factor, leading: style.leading * factor })),
}));

/** Closes up the lines of a block that is a little too long for one page, if that makes it fit. Its type keeps its size. */
export function tightened(lay: Lay, context: Context): Block {
  const block = lay(context);
  if (fits(block, context.pageHeight) || block.breaks || block.height > HOPELESS * context.pageHeight) return block;
  return firstFitting(lay, context, TIGHT) ?? block;
}

/** The same, but content that leaves its one page part empty is set in larger type. */
export function fitted(lay: Lay, context: Context): Block {
  const block = tightened(lay, context);
  const hopeful = LARGER.filter(({ factor }) => block.height * factor <= context.pageHeight).map(
    ({ restyle }) => restyle,
  );
  return firstFitting(lay, context, hopeful) ?? block;
}

function firstFitting(lay: Lay, context: Context, restyles: readonly Restyle[]): Block | undefined {
  for (const restyle of restyles) {
    const block = lay({ ...context, theme: restyle(context.theme) });
    if (fits(block, context.pageHeight)) return block;
  }
  return undefined;
}
