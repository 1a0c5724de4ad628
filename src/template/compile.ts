import Handlebars from 'handlebars';
import { HELPERS } from './helpers.ts';
import { MarkupGuard } from './markup.ts';
import { MustacheGuard, OWN } from './mustaches.ts';
import { parseTemplate } from './syntax.ts';

export interface TemplateFile {
  /** As a diagnostic should name it. */
  readonly name: string;
  readonly text: string;
}

export interface Compiled extends Pick<MustacheGuard, 'includes' | 'inlines'> {
  readonly fill: Handlebars.TemplateDelegate;
}

const knownHelpers = Object.fromEntries([...Object.keys(HELPERS), ...Object.values(OWN)].map((name) => [name, true]));

const compiled = new WeakMap<TemplateFile, Compiled>();

/** Compiles a template, refusing the constructs through which text could make elements or a path could leave the view. */
export function compile(file: TemplateFile): Compiled {
  const known = compiled.get(file);
  if (known) return known;
  const program = parseTemplate(file);
  const markup = new MarkupGuard(file.name);
  markup.accept(program);
  const mustaches = new MustacheGuard(file.name, markup.quoted);
  // White space is stripped first, as a trace would keep a block from standing alone on its line.
  mustaches.accept(Handlebars.parse(program as never));
  const fill = Handlebars.compile(program, { preventIndent: true, knownHelpers, knownHelpersOnly: true });
  const result = { fill, includes: mustaches.includes, inlines: mustaches.inlines };
  compiled.set(file, result);
  return result;
}
