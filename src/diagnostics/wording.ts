import { closest } from 'fastest-levenshtein';

/** An author's text inside a message. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `“${line.length > 100 ? `${line.slice(0, 99)}…` : line}”`;
}

export function nearest(word: string, known: readonly string[]): string | undefined {
  return known.length > 0 ? closest(word.slice(0, 200), known) : undefined;
}

export function didYouMean(word: string, known: readonly string[]): string | undefined {
  const match = nearest(word, known);
  return match === undefined ? undefined : `did you mean \`${match}\`?`;
}

/** "a, b and c". */
export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Makes text safe for a terminal: control characters and direction overrides show as U+FFFD. */
export function printable(text: string): string {
  return text.replace(/\t/g, ' ').replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
