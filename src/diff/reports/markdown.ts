import { printable } from '../../diagnostics/wording.ts';
import type { Comparison } from '../comparison.ts';
import type { Segment } from '../line.ts';
import { sectionsOf, verdictOf } from './sections.ts';

/** For a pull request. */
export function markdownReport(comparison: Comparison): string {
  const sections = sectionsOf(comparison).map(
    ({ heading, lines }) =>
      `### ${heading}\n\n${lines
        .map(
          (line) =>
            `- ${line
              .map(marked)
              .join('')
              .replace(/^(\d*)([-+.)])/, '$1\\$2')}`,
        )
        .join('\n')}`,
  );
  return [`## ${literal(verdictOf(comparison))}`, ...sections].join('\n\n');
}

function marked({ text, mark }: Segment): string {
  const tag = mark && (mark === 'added' ? 'ins' : 'del');
  return tag ? `<${tag}>${literal(text)}</${tag}>` : literal(text);
}

/** Escapes Markdown. A word joiner also keeps a forge from making a mention, an issue link, a web link or an emoji of it. */
function literal(text: string): string {
  return printable(text.replace(/\s/g, ' '))
    .replace(/[\\`*_[\]<>&~|#$!]/g, '\\$&')
    .replace(/(@|#(?=\d)|:(?=[\w/])|\bwww(?=\.))/g, '$1\u2060');
}
