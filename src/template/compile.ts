import Handlebars from 'handlebars';
import type { Position } from '../diagnostics/diagnostic.ts';
import { TemplateError } from './document.ts';
import { MarkupGuard, positionOf } from './markup.ts';

export interface TemplateFile {
  /** As a diagnostic should name it. */
  readonly name: string;
  readonly text: string;
}

export type Compiled = Handlebars.TemplateDelegate;

/** The helper that a compiled template calls before each mustache, with its file, line and column. */
export const TRACE = 'kitwright:trace';

const compiled = new WeakMap<TemplateFile, Compiled>();

/** Compiles a template, refusing the constructs through which an author's text could make elements. */
export function compile(file: TemplateFile): Compiled {
  const known = compiled.get(file);
  if (known) return known;
  try {
    const program = Handlebars.parseWithoutProcessing(file.text);
    new MarkupGuard(file.name).accept(program);
    // White space is stripped first, as a trace would keep a block from standing alone on its line.
    new Tracer(file.name).accept(Handlebars.parse(program as never));
    const template = Handlebars.compile(program, { preventIndent: true });
    compiled.set(file, template);
    return template;
  } catch (error) {
    throw error instanceof TemplateError ? error : syntaxError(error as Error, file.name);
  }
}

/** Handlebars gives some positions as fields, and others only in its message. */
function syntaxError(
  { message, lineNumber, column }: Error & Partial<Handlebars.Exception>,
  file: string,
): TemplateError {
  const line = lineNumber ?? Number(message.match(/on line (\d+)/)?.[1] ?? 1);
  const problem = message.includes('\n')
    ? 'this mustache cannot be read, or a block is not closed'
    : message.replace(/ - \d+:\d+$/, '');
  const where: Position = { file, line, column: (column ?? 0) + 1 };
  return new TemplateError(problem, 'check the braces and the closing blocks', where);
}

class Tracer extends Handlebars.Visitor {
  constructor(private readonly file: string) {
    super();
  }

  override Program(program: hbs.AST.Program): void {
    super.Program(program);
    program.body = program.body.flatMap((statement) =>
      /^(Content|Comment)/.test(statement.type) ? [statement] : [this.trace(statement), statement],
    );
  }

  private trace({ loc }: hbs.AST.Statement): hbs.AST.Statement {
    const params = Object.values(positionOf(this.file, loc)).map((value) => ({
      type: typeof value === 'string' ? 'StringLiteral' : 'NumberLiteral',
      value,
      loc,
    }));
    const path = { type: 'PathExpression', data: false, depth: 0, parts: [TRACE], original: TRACE, loc };
    return { type: 'MustacheStatement', path, params, escaped: true, strip: {}, loc } as hbs.AST.Statement;
  }
}
