import Handlebars from 'handlebars';
import { expect, test } from 'vitest';
import { failure, fill, inPages, outline, view } from './support.ts';

const partials = { name: '{{name}}{{@index}}', pair: '{{name}}-{{more}}', outer: '{{> inner}}' };
const printed = (body) => outline(fill(inPages(`<p>${body}</p>`), partials).children, false).trim();

test.each([
  ['{{#if nothing}}a{{else if note}}b{{else}}c{{/if}}', 'b'],
  ['{{#if nothing}}a{{else if 0}}b{{else unless note}}c{{else}}d{{/if}}', 'd'],
  ['\n{{#if nothing}}\na\n{{else if note}}\nb\n{{/if}}\n', 'b'],
  ['{{#with nothing}}a{{else each things}}{{name}}{{/with}}', 'RopeLamp'],
  ['{{#each nothing}}a{{else}}b{{/each}}{{^if nothing}}c{{/if}}', 'bc'],
  ['{{#with 0}}{{this}}{{/with}}{{#if ""}}a{{/if}}', '0'],
  ['{{#each things}}{{#if @first}}({{/if}}{{name}}{{#if @last}}){{/if}}{{/each}}', '(RopeLamp)'],
  ['{{#each things}}{{#if name}}{{../things.length}}{{/if}}{{/each}}', '22'],
  ['{{#each things}}{{#each ../things}}{{@../index}}{{@index}},{{/each}}{{/each}}', '00,01,10,11,'],
  [
    '{{#each things as |a i|}}{{#with @root.things.[1] as |b|}}{{i}}{{a.name}}{{b.name}}{{/with}}{{/each}}',
    '0RopeLamp1LampLamp',
  ],
  ['{{#each things as |name|}}{{this.name}}{{name.name}}{{/each}}', 'RopeRopeLampLamp'],
  ['{{#each things}}{{> name}}{{/each}}', 'Rope0Lamp1'],
  ['{{> pair things.[1] more=things.length}}', 'Lamp-2'],
  ['{{> outer}}{{#*inline "inner"}}a{{/inline}}', 'a'],
  ['a {{~#if note~}} b {{~/if~}} c{{! note }}', 'abc'],
])('%j prints what Handlebars itself would', (body, expected) => {
  expect(printed(body)).toBe(expected);
  expect(Handlebars.compile(body)(view, { partials }).trim()).toBe(expected);
});

test('an inline partial ends with the block that defines it', () => {
  expect(failure('{{#if note}}{{#*inline "a"}}{{/inline}}{{/if}}{{> a}}')).toContain(
    '3:47 there is no partial `a` here',
  );
});
