import type { TextStyle } from './style.ts';
import type { Theme } from './theme.ts';

export interface Edition {
  readonly largePrint?: boolean;
  readonly lowInk?: boolean;
}

const LARGE = { scale: 1.4, leastSize: 14 };

export function inEdition(theme: Theme, edition: Edition): Theme {
  // In this order, so that low ink's grey does not come back into large print.
  const inked = edition.lowInk ? lowInk(theme) : theme;
  return edition.largePrint ? largePrint(inked) : inked;
}

/** The booklet takes the whole sheet. Small capitals and grey text go, since they are the hardest to read. */
function largePrint(theme: Theme): Theme {
  const { scale, leastSize } = LARGE;
  const enlarge = (style: TextStyle): TextStyle => {
    const size = Math.max(leastSize, style.size * scale);
    const [before, after] = [style.before, style.after].map((space) => space && space * scale);
    return { ...style, size, leading: (style.leading * size) / style.size, before, after, caps: false };
  };
  const text = Object.fromEntries(Object.entries(theme.text).map(([name, style]) => [name, enlarge(style)]));
  const colours = { ...theme.colours, muted: theme.colours.ink };
  return { ...theme, ...LARGE, page: theme.paper, colours, text: text as Theme['text'] };
}

/** Black on white. Whatever a tint marked is also marked by a rule or a typeface. */
function lowInk(theme: Theme): Theme {
  const [black, white] = ['#000000', '#ffffff'];
  const colours = {
    ink: black,
    muted: '#555555',
    accent: black,
    tint: white,
    shade: white,
    rule: '#aaaaaa',
    paper: white,
  };
  return { ...theme, lowInk: true, colours };
}
