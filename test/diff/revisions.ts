import { parseDocument } from 'yaml';
import { compare } from '../../src/diff/compare.ts';
import { plainLine } from '../../src/diff/line.ts';
import { shippedAssets } from '../../src/files/assets.ts';
import { fileAt } from '../support/scenarios.ts';

export const revisionOf = (file) => ({ kind: 'scenario', name: file.name, file });

/** A shipped scenario with some values replaced. Keys are dotted paths; a function is given the old value. */
export function edited(name, edits) {
  const document = parseDocument(fileAt(`scenarios/${name}.yaml`).content);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('.');
    document.setIn(keys, typeof value === 'function' ? value(document.getIn(keys)) : value);
  }
  return { name: 'new.yaml', content: String(document) };
}

export const compareFiles = (before, after, options?) =>
  compare(revisionOf(before), revisionOf(after), shippedAssets(), options);

export const sentences = ({ changes }) => changes.map(({ line }) => plainLine(line));

/** Each file's differing pages as "changed 3", "inserted 4". */
export const pagesOf = ({ files }) =>
  Object.fromEntries(
    files.map(({ path, pages }) => [path, pages.map(({ status, before, after }) => `${status} ${after ?? before}`)]),
  );
