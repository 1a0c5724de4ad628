import Handlebars from 'handlebars';
import type { Drawing } from '../kit/drawing.ts';
import { type Part, type Phrase, phrase } from '../theme/phrase.ts';
import type { Words } from '../theme/words.ts';
import { compile, type TemplateFile } from './compile.ts';
import { type Content, type Document, TemplateError } from './document.ts';
import { guarded, unguarded } from './guard.ts';
import { emphasised, proseBlocks } from './markdown.ts';
import { parseOutput } from './parse.ts';

/** Templates by name: `booklet`, `partials/choice`. */
export type Templates = ReadonlyMap<string, TemplateFile>;

const PARTIAL = 'partials/';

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

  const helpers = {
    t(key: string, { hash }: Handlebars.HelperOptions) {
      if (!words.has(key))
        throw new TemplateError(`there is no label \`${key}\``, 'see the list of labels in the docs');
      return say(
        words.phrase(
          key,
          Object.fromEntries(Object.entries(hash).map(([gap, value]) => [gap, unguarded(value) as Part])),
        ),
      );
    },
    any: (...values: unknown[]) => values.slice(0, -1).some((value) => !Handlebars.Utils.isEmpty(value)),
    say: (value: unknown) => say(phrase(unguarded(value) as Part)),
    prose: (markdown: unknown) => slot(proseBlocks(String(markdown ?? ''))),
    emphasis: (markdown: unknown) => say(emphasised(String(markdown ?? ''))),
    draw: (drawing: unknown) => slot(drawing ? [{ name: 'drawing', drawing: unguarded(drawing) as Drawing }] : []),
  };
  const partials = Object.fromEntries(
    [...templates]
      .filter(([key]) => key.startsWith(PARTIAL))
      .map(([key, partial]) => [key.slice(PARTIAL.length), compile(partial)]),
  );
  try {
    return parseOutput(compile(file)(guarded(view), { helpers, partials }), slots);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    throw new TemplateError(error.message, error.hint, { file: file.name, ...error.where });
  }
}
