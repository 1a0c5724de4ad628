import { diffArrays } from 'diff';

/** A stretch of a report's sentence. Each report marks it in its own way, and none reads it as markup. */
export interface Segment {
  readonly text: string;
  readonly mark?: 'removed' | 'added';
}

export type Line = readonly Segment[];

/** Unchanged words kept on each side of a change. */
const CONTEXT = 6;

/** Past this many edits two texts are shown as one replaced by the other, so that the time stays bounded. */
const MOST_EDITS = 2000;

/** Two texts word by word, with long unchanged stretches left out. */
export function wordByWord(before: string, after: string): Line {
  const [old, now] = [before, after].map((text) => text.split(' ').filter(Boolean)) as [string[], string[]];
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }, index): Line => {
    const gap = index > 0 ? [{ text: ' ' }] : [];
    if (added || removed) return [...gap, { text: value.join(' '), mark: added ? 'added' : 'removed' }];
    const [head, tail] = [
      index > 0 ? value.slice(0, CONTEXT) : [],
      index < parts.length - 1 ? value.slice(-CONTEXT) : [],
    ];
    return [
      ...gap,
      { text: (head.length + tail.length + 1 < value.length ? [...head, '…', ...tail] : value).join(' ') },
    ];
  });
}

/** In the notation of `git diff --word-diff`. */
export function plainLine(line: Line): string {
  return line
    .map(({ text, mark }) => (mark === 'removed' ? `[-${text}-]` : mark === 'added' ? `{+${text}+}` : text))
    .join('');
}
