import Handlebars from 'handlebars';
import { cached } from '../common/memo.ts';
import { endless } from './allowance.ts';
import { MarkupGuard } from './markup.ts';
import { MustacheReader } from './mustaches.ts';
import type { Body } from './steps.ts';
import { parseTemplate } from './syntax.ts';

export interface TemplateFile {
  /** As a diagnostic should name it. */
  readonly name: string;
  readonly text: string;
}

export interface Compiled extends Pick<MustacheReader, 'includes' | 'inlines'> {
  readonly body: Body;
}

const compiled = new WeakMap<TemplateFile, Compiled>();

/** Compiles a template, refusing the constructs through which text could make elements or a path could leave the view. */
export function compile(file: TemplateFile): Compiled {
  return cached(compiled, file, () => read(file));
}

function read(file: TemplateFile): Compiled {
  const program = parseTemplate(file);
  try {
    const markup = new MarkupGuard(file.name);
    markup.accept(program);
    const reader = new MustacheReader(file.name, markup.quoted);
    // Given a tree, `parse` only strips the white space around blocks.
    const body = reader.body(Handlebars.parse(program as never));
    return { body, includes: reader.includes, inlines: reader.inlines };
  } catch (error) {
    throw error instanceof RangeError ? endless({ file: file.name, line: 1, column: 1 }) : error;
  }
}
