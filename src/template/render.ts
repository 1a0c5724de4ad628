import Handlebars from 'handlebars';
import type { Position } from '../diagnostics/diagnostic.ts';
import { code, didYouMean } from '../diagnostics/wording.ts';
import type { Words } from '../theme/words.ts';
import { allowanceFor, COST, sizeOf } from './allowance.ts';
import { compile, type TemplateFile } from './compile.ts';
import { type Content, type Document, TemplateError, within } from './document.ts';
import { described, fieldOf, Sealed, sealed } from './guard.ts';
import { helpersWith, howToUse } from './helpers.ts';
import { OWN } from './mustaches.ts';
import { parseOutput, SLOT, type Slot } from './parse.ts';

/** Templates by name: `booklet`, `partials/choice`. */
export type Templates = ReadonlyMap<string, TemplateFile>;

export const PARTIALS = 'partials/';

const endless = (where?: Position): TemplateError =>
  new TemplateError(
    'the template repeats or nests without end',
    'look for a partial that includes itself, or a list gone through inside itself',
    where,
  );

/** Fills a piece's template with its view. Throws a `TemplateError` where the template is at fault. */
export function render(templates: Templates, name: string, view: object, words: Words): Document {
  const file = templates.get(name);
  if (!file) throw new Error(`no template ${name}`);
  const top: Position = { file: file.name, line: 1, column: 1 };
  const context = sealed(view);
  const slots: Slot[] = [];
  let reached = top;
  let left = allowanceFor(context);
  const spend = (cost: number): void => {
    left -= cost;
    if (left < 0) throw endless();
  };

  const own = {
    [OWN.trace](file: string, line: number, column: number, length: number): void {
      reached = { file, line, column };
      spend(COST.step + length);
    },
    [OWN.field](start: unknown, outward: boolean, ...keys: string[]): unknown {
      if (outward && start === undefined)
        throw new TemplateError(
          '`../` leads out of this file',
          'start from `@root.`, or pass the value to the partial',
        );
      // Handlebars adds its options to every call.
      return keys.slice(0, -1).reduce(fieldOf, start);
    },
    [OWN.print](value: unknown, helped: boolean, quoted: boolean): string | Handlebars.SafeString {
      spend(sizeOf(value));
      const content = printed(value, helped, quoted);
      if (typeof content === 'string') return content;
      return new Handlebars.SafeString(`<${SLOT} n="${slots.push({ content, where: reached }) - 1}"/>`);
    },
  };

  let xml: string;
  try {
    xml = compile(file).fill(context, {
      helpers: { ...helpersWith(words), ...own },
      partials: partialsOf(file, templates),
    });
  } catch (error) {
    if (error instanceof TemplateError)
      throw new TemplateError(error.message, error.hint, { ...reached, ...error.where });
    if (error instanceof RangeError) throw endless(reached);
    // Handlebars words its own complaints as plain errors.
    throw new TemplateError((error as Error).message, 'check the names and the values in this mustache', reached);
  }
  return within(top, () => parseOutput(xml, slots));
}

/** The partials that a template includes, at any depth and whether or not this view leads to them. */
function partialsOf(file: TemplateFile, templates: Templates): Record<string, Handlebars.TemplateDelegate> {
  const partials = new Map<string, Handlebars.TemplateDelegate>();
  const visit = (each: TemplateFile, outer: readonly string[]): void => {
    const { includes, inlines } = compile(each);
    const inline = [...outer, ...inlines];
    for (const { name, where } of includes) {
      if (partials.has(name) || inline.includes(name)) continue;
      const partial = templates.get(PARTIALS + name);
      if (!partial) {
        const known = [...templates.keys()].flatMap((key) =>
          key.startsWith(PARTIALS) ? key.slice(PARTIALS.length) : [],
        );
        const hint = didYouMean(name, [...inline, ...known]) ?? `write it as ${PARTIALS}${name}.hbs`;
        throw new TemplateError(`there is no partial ${code(name)}`, hint, where);
      }
      partials.set(name, compile(partial).fill);
      visit(partial, inline);
    }
  };
  visit(file, []);
  return Object.fromEntries(partials);
}

/** What a mustache prints. In an attribute, a phrase loses its marks. */
function printed(value: unknown, helped: boolean, quoted: boolean): string | readonly Content[] {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const inside = Sealed.open(value);
  if (!inside || !helped) throw new TemplateError(`${described(value)} cannot be printed as it is`, howToUse(value));
  // Unmarked words stay a string, and so join the text around them into one span.
  const bare =
    inside.kind === 'phrase' && inside.phrase.every((span) => span.kind === 'text' && Object.keys(span).length === 2);
  if (quoted || bare) {
    if (inside.kind === 'phrase' && inside.phrase.every((span) => 'text' in span))
      return inside.phrase.map(({ text }) => text).join('');
    throw new TemplateError('an attribute can hold nothing but words', 'move this between the tags');
  }
  if (inside.kind === 'prose') return inside.blocks;
  if (inside.kind === 'drawing') return [{ name: 'drawing', drawing: inside.drawing }];
  return [{ name: 'text', phrase: inside.phrase }];
}
