import Handlebars from 'handlebars';
import type { Position } from '../diagnostics/diagnostic.ts';
import type { TemplateFile } from './compile.ts';
import { TemplateError } from './document.ts';

/** Handlebars words a syntax error without its column, but its lexer still knows how far it read. */
interface Lexer {
  readonly matched: string;
}

const BLOCK_SIGNS = /\{\{~?!--.*?--~?\}\}|\{\{~?(?:([#/])\*?\s*([\w-]+))/gs;

/** Reads a template's mustaches, and leaves its white space as it is. */
export function parseTemplate(file: TemplateFile): hbs.AST.Program {
  const unprintable = file.text.search(/(?![\t\n\r])[\p{Cc}\p{Noncharacter_Code_Point}]/u);
  if (unprintable >= 0)
    throw new TemplateError('this is no character that can be printed', 'delete it', positionAt(file, unprintable));
  try {
    return Handlebars.parseWithoutProcessing(file.text);
  } catch (error) {
    throw unmatchedBlock(file) ?? unreadable(file, error as Handlebars.Exception);
  }
}

function unmatchedBlock(file: TemplateFile): TemplateError | undefined {
  const open: RegExpExecArray[] = [];
  const unclosed = ({ 2: name, index }: RegExpExecArray): TemplateError =>
    new TemplateError(`\`#${name}\` is never closed`, `add \`{{/${name}}}\``, positionAt(file, index));
  for (const found of file.text.matchAll(BLOCK_SIGNS)) {
    const [, sign, name] = found;
    if (sign === '#') open.push(found);
    if (sign !== '/') continue;
    const last = open.pop();
    if (last?.[2] === name) continue;
    if (last && open.some((outer) => outer[2] === name)) return unclosed(last);
    const hint = last ? `write \`{{/${last[2]}}}\`` : 'remove it';
    return new TemplateError(`\`/${name}\` closes no \`#${name}\``, hint, positionAt(file, found.index));
  }
  const last = open.pop();
  return last && unclosed(last);
}

function unreadable(file: TemplateFile, { lineNumber, column }: Handlebars.Exception): TemplateError {
  const { matched } = (Handlebars as unknown as { Parser: { lexer: Lexer } }).Parser.lexer;
  const where = lineNumber
    ? { file: file.name, line: lineNumber, column: column + 1 }
    : positionAt(file, Math.max(0, file.text.lastIndexOf('{{', matched.length - 1)));
  return new TemplateError('this mustache cannot be read', 'check its braces, brackets and quotes', where);
}

function positionAt({ name, text }: TemplateFile, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { file: name, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
