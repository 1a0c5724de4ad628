import Handlebars from 'handlebars';
import { TemplateError } from './document.ts';

export interface TemplateFile {
  /** As a diagnostic should name it. */
  readonly name: string;
  readonly text: string;
}

export type Compiled = Handlebars.TemplateDelegate;

const compiled = new WeakMap<TemplateFile, Compiled>();

/** Compiles a template, refusing the constructs through which an author's text could make elements. */
export function compile(file: TemplateFile): Compiled {
  const known = compiled.get(file);
  if (known) return known;
  const program = parse(file);
  new MarkupGuard(file.name).accept(program);
  const template = Handlebars.compile(program, { preventIndent: true });
  compiled.set(file, template);
  return template;
}

function parse({ name, text }: TemplateFile): hbs.AST.Program {
  try {
    return Handlebars.parseWithoutProcessing(text);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const line = Number(
      message
        .match(/line (\d+)| - (\d+):\d+$/)
        ?.slice(1)
        .join('') ?? 1,
    );
    throw new TemplateError(message.split('\n').at(-1) ?? message, 'check the braces and the closing blocks', {
      file: name,
      line,
    });
  }
}

/** Follows the XML around the mustaches far enough to know whether one stands inside a tag but outside quotes. */
class MarkupGuard extends Handlebars.Visitor {
  private within: 'text' | 'tag' | '"' | "'" = 'text';

  constructor(private readonly file: string) {
    super();
  }

  override ContentStatement({ value }: hbs.AST.ContentStatement): void {
    for (const character of value) {
      if (this.within === 'text') this.within = character === '<' ? 'tag' : 'text';
      else if (this.within !== 'tag') this.within = character === this.within ? 'tag' : this.within;
      else if (character === '"' || character === "'") this.within = character;
      else if (character === '>') this.within = 'text';
    }
  }

  override MustacheStatement({ escaped, loc }: hbs.AST.MustacheStatement): void {
    const where = { file: this.file, line: loc.start.line, column: loc.start.column + 1 };
    if (!escaped)
      throw new TemplateError('unescaped output would let text make elements', 'use two braces, and no `&`', where);
    if (this.within === 'tag') {
      throw new TemplateError(
        'a value cannot name an element or an attribute',
        'put it in the quotes of an attribute',
        where,
      );
    }
  }
}
