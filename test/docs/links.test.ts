import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { root } from '../support/scenarios.ts';

const pagesIn = (folder) =>
  readdirSync(root(folder), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

const PAGES = ['README.md', ...pagesIn('docs'), ...pagesIn('examples')];

function tokensOf(markdown, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** As GitHub makes them: lower case, without punctuation, and numbered where one repeats. */
function anchorsOf(markdown) {
  const slugs = tokensOf(markdown, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

const read = (path) => readFileSync(root(path), 'utf8');

const anchorsByPage = new Map(PAGES.map((page) => [page, anchorsOf(read(page))]));

function brokenLinks(page, markdown) {
  return tokensOf(markdown, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href))
    .filter((href) => {
      const [path, anchor] = decodeURI(href).split('#');
      const target = path ? join(dirname(page), path) : page;
      return anchor ? !anchorsByPage.get(target)?.includes(anchor) : !existsSync(root(target));
    });
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  expect(brokenLinks(page, read(page))).toEqual([]);
});

test('a missing file, picture or heading is a broken link', () => {
  const markdown = '[a](nowhere.md) ![b](none.png) [c](format.md#nothing) [d](#nothing) [e](format.md#ids) [f](#files)';
  expect(brokenLinks(join('docs', 'kit.md'), markdown)).toEqual([
    'nowhere.md',
    'none.png',
    'format.md#nothing',
    '#nothing',
  ]);
});
