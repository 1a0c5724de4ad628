/** A Markdown table. A cell may hold `|` and line breaks. */
export function table(head, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => `${cell}`.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}
