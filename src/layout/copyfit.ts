import type { BoxStyle, TextStyle } from '../theme/style.ts';
import type { Theme } from '../theme/theme.ts';
import { type Block, fits } from './block.ts';
import type { Context } from './context.ts';

type Lay = (context: Context) => Block;

/** The share of its leading, and of the space around it, that text keeps when it is tightened. */
const TIGHT = [
  { leading: 0.96, space: 0.7 },
  { leading: 0.92, space: 0.4 },
];

/** A block that is more than this much too long for a page is not worth tightening. */
const HOPELESS = 1.18;

const LARGER = [1.25, 1.12];

/** Closes up the lines of a block that is a little too long for one page, if that makes it fit. Its type keeps its size. */
export function tightened(lay: Lay, context: Context): Block {
  const block = lay(context);
  if (fits(block, context.pageHeight) || block.height > HOPELESS * context.pageHeight) return block;
  const themes = TIGHT.map(({ leading, space }) => {
    const less = (length: number | undefined): number | undefined => length && length * space;
    return restyled(
      context.theme,
      (style) => ({ ...style, leading: style.leading * leading, before: less(style.before), after: less(style.after) }),
      (style) => ({ ...style, before: less(style.before), after: less(style.after) }),
    );
  });
  return firstFitting(lay, context, themes) ?? block;
}

/** Sets content that leaves its one page part empty in larger type. */
export function enlarged(lay: Lay, context: Context): Block {
  const block = lay(context);
  const themes = LARGER.filter((factor) => block.height * factor <= context.pageHeight).map((factor) =>
    restyled(
      context.theme,
      (style) => ({ ...style, size: style.size * factor, leading: style.leading * factor }),
      (style) => style,
    ),
  );
  return firstFitting(lay, context, themes) ?? block;
}

function firstFitting(lay: Lay, context: Context, themes: readonly Theme[]): Block | undefined {
  for (const theme of themes) {
    const block = lay({ ...context, theme });
    if (fits(block, context.pageHeight)) return block;
  }
  return undefined;
}

function restyled(theme: Theme, text: (style: TextStyle) => TextStyle, box: (style: BoxStyle) => BoxStyle): Theme {
  const each = <Style>(
    styles: Readonly<Record<string, Style>>,
    change: (style: Style) => Style,
  ): Record<string, Style> => Object.fromEntries(Object.entries(styles).map(([name, style]) => [name, change(style)]));
  return { ...theme, text: each(theme.text, text) as Theme['text'], boxes: each(theme.boxes, box) as Theme['boxes'] };
}
