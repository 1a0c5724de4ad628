import { cached } from '../common/memo.ts';
import type { BoxStyle, TextStyle } from '../theme/style.ts';
import type { Theme } from '../theme/theme.ts';

export type Restyle = (theme: Theme) => Theme;

/** Changes every style of a theme. A theme always gives the same result, under which its paragraphs are remembered. */
export function restyling(
  text: (style: TextStyle, theme: Theme) => TextStyle,
  box: (style: BoxStyle) => BoxStyle = (style) => style,
): Restyle {
  const made = new WeakMap<Theme, Theme>();
  return (theme) =>
    cached(made, theme, () => ({
      ...theme,
      text: mapped(theme.text, (style) => text(style, theme)),
      boxes: mapped(theme.boxes, box),
    }));
}

/** The same style with a share of the space around it. */
export function closer<Style extends TextStyle | BoxStyle>(style: Style, share: number): Style {
  const { before, after } = style;
  return { ...style, before: before && before * share, after: after && after * share };
}

function mapped<Key extends string, Style>(
  styles: Readonly<Record<Key, Style>>,
  change: (style: Style) => Style,
): Record<Key, Style> {
  const entries = Object.entries<Style>(styles).map(([name, style]) => [name, change(style)]);
  return Object.fromEntries(entries) as Record<Key, Style>;
}
