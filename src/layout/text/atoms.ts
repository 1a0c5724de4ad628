import { LineBreaker } from 'linebreak';
import type { IconName } from '../../theme/icons.ts';
import type { Phrase, Span } from '../../theme/phrase.ts';
import type { TextStyle } from '../../theme/style.ts';
import type { Setting } from '../context.ts';
import { graphemesOf, shapeInStyle } from './fallback.ts';
import type { Shaped } from './shape.ts';
import { tidy } from './tidy.ts';

/** The smallest thing on a line. Widths are in points. */
export type Atom = { readonly style: TextStyle; readonly link?: string; readonly width: number } & (
  | { readonly kind: 'glyphs'; readonly shaped: Shaped }
  | { readonly kind: 'badge'; readonly shaped: readonly Shaped[] }
  | { readonly kind: 'icon'; readonly icon: IconName }
  | { readonly kind: 'blank' }
);

/** What stands between two chances to break a line. */
export interface Word {
  readonly atoms: readonly Atom[];
  readonly width: number;
  /** Left out where the line breaks. */
  readonly space?: Atom;
  readonly endsLine?: boolean;
}

export const ICON_SIZE = 0.8;
export const BADGE = { size: 0.66, least: 7.5, padding: 0.45 };

/** What a span counts as when chances to break are looked for: an icon or a code is like a letter. */
const STAND_IN = 'x';

export function wordsOf(phrase: Phrase, base: TextStyle, setting: Setting, width: number): Word[] {
  const spans = tidy(phrase).map((span) => {
    const own = span.style ? setting.theme.text[span.style] : base;
    const style =
      span.bold || span.italic
        ? { ...own, bold: span.bold || own.bold, italic: span.italic ? !own.italic : own.italic }
        : own;
    const text = span.kind === 'text' ? span.text : span.kind === 'break' ? '\n' : STAND_IN;
    return { span, style, text };
  });
  const breaker = new LineBreaker(spans.map(({ text }) => text).join(''));
  const words: Word[] = [];
  let atoms: Atom[] = [];
  let space: Atom | undefined;
  let offset = 0;
  let next = breaker.nextBreak();

  for (const { span, style, text } of spans) {
    for (let from = 0; from < text.length && next; ) {
      const to = Math.min(text.length, next.position - offset);
      const [, part = '', trailing] = /^(.*?)( ?)$/s.exec(text.slice(from, to)) ?? [];
      if (span.kind !== 'break' && part) {
        atoms.push(...(space ? [space] : []), ...atomsOf(span, part, style, setting, width));
        space = undefined;
      }
      if (trailing) [space] = textAtoms(' ', style, span.link, setting);
      from = to;
      if (offset + to < next.position) continue;
      words.push(...fitted({ atoms, width: widthOf(atoms), space, endsLine: span.kind === 'break' }, width, setting));
      [atoms, space, next] = [[], undefined, breaker.nextBreak()];
    }
    offset += text.length;
  }
  return words;
}

function atomsOf(span: Span, text: string, style: TextStyle, setting: Setting, width: number): Atom[] {
  const { link } = span;
  if (span.kind === 'icon') return [{ kind: 'icon', icon: span.icon, style, link, width: ICON_SIZE * style.size }];
  if (span.kind === 'page') return textAtoms(String(setting.pageNumbers.get(span.of) ?? '–'), style, link, setting);
  if (span.kind === 'badge') {
    const size = Math.max(BADGE.least, BADGE.size * style.size);
    const badge: TextStyle = { family: 'sans', bold: true, colour: 'accent', size, leading: style.leading };
    const shaped = shapeInStyle(span.text, badge, setting);
    const inner = shaped.reduce((sum, run) => sum + run.width, 0);
    return [{ kind: 'badge', shaped, style: badge, link, width: (inner + 2 * BADGE.padding) * size }];
  }
  return text.split(/(_{3,})/).flatMap((part, index): Atom[] => {
    if (index % 2)
      return [
        { kind: 'blank', style, link, width: Math.min(width * 0.9, Math.max(8, part.length * 0.6) * style.size) },
      ];
    return part ? textAtoms(part, style, link, setting) : [];
  });
}

function textAtoms(text: string, style: TextStyle, link: string | undefined, setting: Setting): Atom[] {
  return shapeInStyle(text, style, setting).map((shaped) => ({
    kind: 'glyphs',
    shaped,
    style,
    link,
    width: shaped.width * style.size,
  }));
}

function widthOf(atoms: readonly Atom[]): number {
  return atoms.reduce((sum, atom) => sum + atom.width, 0);
}

/** A word that no line could hold becomes letters, so that it can break anywhere. */
function fitted(word: Word, width: number, setting: Setting): Word[] {
  if (word.width <= width) return [word];
  const letters = word.atoms.flatMap((atom) =>
    atom.kind === 'glyphs'
      ? graphemesOf(atom.shaped.text).flatMap((letter) => textAtoms(letter, atom.style, atom.link, setting))
      : atom,
  );
  return letters.map((atom, index) => ({
    ...(index === letters.length - 1 ? word : {}),
    atoms: [atom],
    width: atom.width,
  }));
}
