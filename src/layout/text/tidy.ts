import type { Phrase, Span } from '../../theme/phrase.ts';

/** Collapses white space and curls straight quotes, looking across the edges of spans. */
export function tidy(phrase: Phrase): Span[] {
  let previous = ' ';
  return phrase.map((span) => {
    if (span.kind !== 'text') {
      previous = span.kind === 'break' ? ' ' : 'x';
      return span;
    }
    let text = '';
    for (const character of span.text.replace(/[ \p{Cc}\u2028\u2029]+/gu, ' ')) {
      if (character === ' ' && previous === ' ') continue;
      const opening = /[\s([{“‘—–/]/.test(previous);
      previous = character === '"' ? (opening ? '“' : '”') : character === "'" ? (opening ? '‘' : '’') : character;
      text += previous;
    }
    return { ...span, text };
  });
}
