import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument, type YAMLMap } from 'yaml';
import type { Code } from '../diagnostics/codes.ts';
import type { Details } from '../diagnostics/diagnostic.ts';
import type { Entry, Node, Range } from './tree.ts';

export type Report = (code: Code, message: string, range: Range, details?: Details) => void;

/** The file as a tree, or nothing where its syntax is broken. */
export function parseYaml(text: string, report: Report): Node | undefined {
  const document = parseDocument(text, { schema: 'failsafe', prettyErrors: false, uniqueKeys: false });
  for (const error of document.errors) {
    report('yaml-syntax', error.message, error.pos, { hint: 'check the indentation and quotes on this line' });
  }
  if (document.errors.length > 0) return undefined;

  const anchors = new Map<string, Node>();

  function convert(node: ParsedNode | null, fallback: Range): Node {
    if (!node) return { kind: 'empty', range: fallback };
    const range: Range = [node.range[0], node.range[1]];
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) return target;
      const hint = 'put a text that starts with * in quotes';
      report('yaml-syntax', `no anchor \`&${node.source}\` is complete before this alias`, range, { hint });
      return { kind: 'empty', range };
    }
    const converted = convertValue(node, range, fallback);
    if (node.anchor) anchors.set(node.anchor, converted);
    return converted;
  }

  function convertValue(node: ParsedNode, range: Range, fallback: Range): Node {
    if (isMap(node)) return { kind: 'map', range, entries: convertEntries(node, range) };
    if (isSeq(node)) return { kind: 'list', range, items: node.items.map((item) => convert(item, range)) };
    const text = isScalar(node) ? node.source.normalize('NFC').trim() : '';
    const isNull = isScalar(node) && node.type === 'PLAIN' && (text === 'null' || text === '~');
    return text === '' || isNull ? { kind: 'empty', range: fallback } : { kind: 'text', range, text };
  }

  function convertEntries(map: YAMLMap.Parsed, range: Range): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    const own = new Set<string>();
    for (const pair of map.items) {
      const keyRange: Range = pair.key ? [pair.key.range[0], pair.key.range[1]] : range;
      const key = isScalar(pair.key) ? pair.key.source.normalize('NFC') : undefined;
      const node = convert(pair.value, keyRange);
      if (key === undefined) {
        report('yaml-syntax', 'a key must be a single word', keyRange, { hint: 'put a text with { or [ in quotes' });
      } else if (key === '<<') {
        for (const merged of node.kind === 'list' ? node.items : [node]) {
          if (merged.kind !== 'map') report('yaml-syntax', '`<<` can only merge a map', keyRange);
          else for (const [name, entry] of merged.entries) if (!entries.has(name)) entries.set(name, entry);
        }
      } else if (own.has(key)) {
        report('duplicate-key', `\`${key}\` is given twice`, keyRange, { hint: 'rename or remove one of the two' });
      } else {
        own.add(key);
        entries.set(key, { keyRange, node });
      }
    }
    return entries;
  }

  return convert(document.contents, [0, 0]);
}
