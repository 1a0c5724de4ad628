import Handlebars from 'handlebars';
import type { Position } from '../diagnostics/diagnostic.ts';
import type { Drawing } from '../kit/drawing.ts';
import { type Part, type Phrase, phrase, type Span } from '../theme/phrase.ts';
import type { Words } from '../theme/words.ts';
import { compile, type TemplateFile, TRACE } from './compile.ts';
import { type Content, type Document, TemplateError } from './document.ts';
import { guarded, unguarded } from './guard.ts';
import { emphasised, proseBlocks } from './markdown.ts';
import { parseOutput } from './parse.ts';

/** Templates by name: `booklet`, `partials/choice`. */
export type Templates = ReadonlyMap<string, TemplateFile>;

const PARTIAL = 'partials/';

/** Far more mustaches than the largest scenario fills; partials that include each other twice over would never end. */
const STEPS = 2_000_000;

const ENDLESS = {
  message: 'the template repeats or nests without end',
  hint: 'look for a partial that includes itself',
};

const SPANS = new Set<unknown>(['text', 'badge', 'icon', 'page', 'break']);

/** Fills a piece's template with its view. Throws a `TemplateError` where the template is at fault. */
export function render(templates: Templates, name: string, view: object, words: Words): Document {
  const file = templates.get(name);
  if (!file) throw new Error(`no template ${name}`);
  const slots: (readonly Content[])[] = [];
  const slot = (content: readonly Content[]): Handlebars.SafeString =>
    new Handlebars.SafeString(`<slot n="${slots.push(content) - 1}"/>`);
  // Unmarked text stays a string, so that it can stand in an attribute.
  const say = (spans: Phrase): string | Handlebars.SafeString =>
    spans.every((span) => span.kind === 'text' && Object.keys(span).length === 2)
      ? spans.map((span) => ('text' in span ? span.text : '')).join('')
      : slot([{ name: 'text', phrase: spans }]);

  const top: Position = { file: file.name, line: 1, column: 1 };
  let reached = top;
  let steps = 0;
  const helpers = {
    [TRACE](name: string, line: number, column: number) {
      reached = { file: String(name), line: Number(line), column: Number(column) };
      if (++steps > STEPS) throw new TemplateError(ENDLESS.message, ENDLESS.hint);
    },
    log: () => misuse('log', 'a console, and a template has none'),
    t(key: string, options?: Handlebars.HelperOptions) {
      const hash = options?.hash ?? misuse('t', 'one label’s key, and then only `gap=value` pairs');
      if (!words.has(key))
        throw new TemplateError(`there is no label \`${key}\``, 'see the list of labels in the docs');
      return say(
        words.phrase(key, Object.fromEntries(Object.entries(hash).map(([gap, value]) => [gap, partFor('t', value)]))),
      );
    },
    any: (...values: unknown[]) => values.slice(0, -1).some((value) => !Handlebars.Utils.isEmpty(value)),
    say: (value: unknown) => say(phrase(partFor('say', value))),
    prose: (markdown: unknown) => slot(proseBlocks(textFor('prose', markdown))),
    emphasis: (markdown: unknown) => say(emphasised(textFor('emphasis', markdown))),
    draw: (drawing: unknown) => slot(drawing ? [{ name: 'drawing', drawing: drawingFor(drawing) }] : []),
  };
  const partials = Object.fromEntries(
    [...templates]
      .filter(([key]) => key.startsWith(PARTIAL))
      .map(([key, partial]) => [key.slice(PARTIAL.length), compile(partial)]),
  );
  // With these set, Handlebars refuses what a view only inherits without writing to the console.
  const options = { helpers, partials, allowProtoMethodsByDefault: false, allowProtoPropertiesByDefault: false };
  const xml = blaming(
    () => reached,
    () => compile(file)(guarded(view), options),
  );
  return blaming(
    () => top,
    () => parseOutput(xml, slots),
  );
}

/** Gives a position to whatever goes wrong in `work`. Handlebars words its own complaints as plain errors. */
function blaming<Result>(where: () => Position, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof TemplateError)
      throw new TemplateError(error.message, error.hint, { ...where(), ...error.where });
    if (error instanceof RangeError) throw new TemplateError(ENDLESS.message, ENDLESS.hint, where());
    throw new TemplateError((error as Error).message, 'check the names and the values in this mustache', where());
  }
}

function misuse(helper: string, wanted: string): never {
  throw new TemplateError(`\`${helper}\` needs ${wanted}`, 'see the helpers and the fields of each view in the docs');
}

function textFor(helper: string, value: unknown): string {
  return typeof value === 'object' && value !== null ? misuse(helper, 'a text') : String(value ?? '');
}

function partFor(helper: string, guardedValue: unknown): Part {
  const value = unguarded(guardedValue);
  if (typeof value !== 'object' || value === null) return (value ?? undefined) as Part;
  return [value].flat().every((span) => SPANS.has((span as Partial<Span> | null)?.kind))
    ? (value as Part)
    : misuse(helper, 'a text or a phrase');
}

function drawingFor(guardedValue: unknown): Drawing {
  const value = unguarded(guardedValue);
  return typeof value === 'object' && value && 'kind' in value ? (value as Drawing) : misuse('draw', 'a drawing');
}
