import { expect, test } from 'vitest';
import { TemplateError } from '../../src/template/document.ts';
import { fill, outline, view } from './support.ts';

const inPages = (body) => `<document title="{{title}}">\n<pages format="booklet">\n${body}\n</pages>\n</document>`;

function failure(body, partials?) {
  try {
    return fill(inPages(body), partials);
  } catch (error) {
    expect(error).toBeInstanceOf(TemplateError);
    return `${error.where.file}:${error.where.line}:${error.where.column} ${error.message}; ${error.hint}`;
  }
}

test('an author’s text stays text, in content and in attributes', () => {
  const document = fill(inPages('<p>{{title}}</p>{{prose note}}'));
  expect(document.attributes).toEqual({ title: view.title });
  expect(outline(document.children)).toBe(`pages(p(${view.title})p(One i(two)))`);
});

test('a block or a partial that stands alone on its line adds no white space', () => {
  const document = fill(inPages('<p>a\n  {{#if title}}\n  {{> b}}\n  {{/if}}\nc {{~note}}</p>'), { b: 'b' });
  expect(outline(document.children)).toBe('pages(p(a\n  bcOne *two*))');
});

test.each([
  ['<p>{{{title}}}</p>', '3:4 unescaped'],
  ['<p>{{&title}}</p>', '3:4 unescaped'],
  ['<{{title}}/>', '3:2 a value cannot name'],
  ['<p {{title}}/>', '3:4 a value cannot name'],
  ['<p {{> a}}/>', '3:4 a partial cannot'],
  ['<p {{#if nothing}}"{{/if}}{{title}}"/>', '3:19 a tag or a quote is left open'],
  ['{{#say title}}{{/say}}', '3:1 there is no block'],
  ['<p>{{titel}}</p>', '3:4 the view has no `titel` here; did you mean `title`?'],
  ['{{#each things}}\n  {{#if nmae}}{{/if}}\n{{/each}}', '4:3 the view has no `nmae`'],
  ['{{#if title}}{{/each}}', "3:4 if doesn't match each"],
  ['<p>{{title</p>', '3:1 this mustache cannot be read'],
  [' {{shout title}}', '3:2 the view has no `shout`'],
  [' {{> absent}}', '3:2 The partial absent could not be found'],
  ["{{t 'no.such'}}", '3:1 there is no label'],
  ['{{prose things}}', '3:1 `prose` needs a text'],
  ['{{say things}}', '3:1 `say` needs a text'],
  ['{{draw title}}', '3:1 `draw` needs a drawing'],
  ['<p/>\n  <sectoin/>', '4:3 there is no element `<sectoin>`; did you mean `section`?'],
  ['<p/><p stile="a"/>', '3:5 `<p>` has no attribute `stile`'],
  ['<list>loose</list>', '3:1 `<list>` cannot hold text'],
  ['<p><b>open</p>', '3:4 `<b>` is never closed'],
])('%s is refused where it stands', (body, expected) => {
  expect(failure(body)).toContain(`main.hbs:${expected}`);
});

test('a mistake in a partial is placed in the partial', () => {
  expect(failure('{{> a}}', { a: '\n<p>{{nope}}</p>' })).toContain('a.hbs:2:4 the view has no');
  expect(failure('{{> a}}', { a: '\n <nope/>' })).toContain('a.hbs:2:2 there is no element');
  expect(failure('{{> a}}', { a: '{{> a}}' })).toContain('a.hbs:1:1 the template repeats');
});
