import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario } from '../../src/scenario/load.ts';
import { fileAt, root } from '../support/scenarios.ts';

const EXPECTATION = / {2}# expect ([a-z-]+) at «(.*?)» says «(.*?)»/g;

/**
 * One test for each file of a folder. A line that should be reported ends in
 * `# expect CODE at «what the position points at» says «part of the message or hint»`, and no other line may be.
 * The files end in .txt so that no formatter mends them.
 */
export function testMistakes(folder) {
  test.each(readdirSync(root(folder)))('%s', (name) => {
    const { content } = fileAt(`${folder}/${name}`);
    const lines = content.split('\n');
    const wanted = lines.flatMap((line, index) =>
      [...line.matchAll(EXPECTATION)].map(([, code, at, says]) => ({
        line: index + 1,
        code,
        at,
        says,
      })),
    );
    const { diagnostics } = loadScenario({ name, content: content.replace(EXPECTATION, '') });
    const found = diagnostics.map(({ line, column, code, message, hint }, index) => {
      const { at, says } = wanted[index] ?? {};
      const words = `${message}: ${hint}`;
      return {
        line,
        code,
        at: lines[line - 1].slice(column - 1).slice(0, at?.length),
        says: words.includes(says) ? says : words,
      };
    });
    expect(wanted).not.toEqual([]);
    expect(found).toEqual(wanted);
    expect(diagnostics.filter(({ hint }) => !hint)).toEqual([]);
  });
}
