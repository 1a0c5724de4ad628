import Handlebars from 'handlebars';
import type { Position } from '../diagnostics/diagnostic.ts';
import { code, didYouMean, listed } from '../diagnostics/wording.ts';
import { TemplateError } from './document.ts';
import { BLOCKS, HELPERS } from './helpers.ts';
import { positionOf } from './markup.ts';

/** The helpers that a compiled template calls, and a written one cannot. */
export const OWN = {
  /** Before each statement, with its file, line, column and length. */
  trace: 'kitwright:trace',
  /** For each path, with the value that it starts from and its keys. */
  field: 'kitwright:field',
  /** For each mustache, with its value, whether a helper made that, and whether it stands in an attribute. */
  print: 'kitwright:print',
} as const;

const DATA = ['root', 'index', 'first', 'last'];
const NAMES = Object.keys(HELPERS);

type Expression = hbs.AST.Expression;
type Call = hbs.AST.Node & Pick<hbs.AST.SubExpression, 'params' | 'hash'>;

/** Refuses every mustache but the documented ones, and sends each path and each value printed through `OWN`. */
export class MustacheGuard extends Handlebars.Visitor {
  /** The partials that must exist, and those that the file defines for itself. */
  readonly includes: { readonly name: string; readonly where: Position }[] = [];
  readonly inlines: string[] = [];
  private blockParams: readonly string[] = [];

  constructor(
    private readonly file: string,
    private readonly quoted: ReadonlySet<hbs.AST.Node>,
  ) {
    super();
  }

  override Program(program: hbs.AST.Program): void {
    const outer = this.blockParams;
    this.blockParams = [...outer, ...(program.blockParams ?? [])];
    super.Program(program);
    this.blockParams = outer;
    program.body = program.body.flatMap((statement) => {
      const { file, line, column } = positionOf(this.file, statement.loc);
      const { original = '' } = statement as { original?: string };
      const trace = call(OWN.trace, [file, line, column, original.length].map(literal), statement.loc);
      return [{ ...trace, type: 'MustacheStatement', escaped: true, strip: {} } as hbs.AST.Statement, statement];
    });
  }

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    const helped = node.params.length > 0 || node.hash !== undefined || NAMES.includes(nameOf(node.path));
    const value = this.value(helped ? ({ ...node, type: 'SubExpression' } as Expression) : node.path, node);
    const { path, params } = call(OWN.print, [value, literal(helped), literal(this.quoted.has(node))], node.loc);
    Object.assign(node, { path, params, hash: undefined });
  }

  override BlockStatement(node: hbs.AST.BlockStatement): void {
    const name = nameOf(node.path);
    if (!BLOCKS.includes(name))
      this.refuse(node, `there is no block ${code(`#${name}`)}`, `use ${listed(BLOCKS, 'or')}`);
    if (node.params.length !== 1 || node.hash)
      this.refuse(node, `\`#${name}\` takes one value`, `write \`{{#${name} field}}\``);
    for (const param of [node.program, node.inverse].flatMap((program) => program?.blockParams ?? [])) {
      if (!/^[a-z]\w*$/i.test(param) || [...NAMES, ...BLOCKS].includes(param))
        this.refuse(node, `${code(param)} cannot name a value`, 'choose a plain word that is no helper’s name');
    }
    this.rewrite(node);
    for (const program of [node.program, node.inverse]) if (program) this.Program(program);
  }

  override PartialStatement(node: hbs.AST.PartialStatement): void {
    this.includes.push({ name: this.partialName(node.name, node), where: positionOf(this.file, node.loc) });
    if (node.params.length > 1) this.refuse(node, 'a partial takes one value', 'pass the others as `name=value`');
    this.rewrite(node);
  }

  override PartialBlockStatement(node: hbs.AST.PartialBlockStatement): void {
    this.refuse(node, 'a partial cannot be a block', 'write `{{> name}}`');
  }

  override DecoratorBlock(node: hbs.AST.DecoratorBlock): void {
    const [name, ...others] = node.params;
    if (nameOf(node.path) !== 'inline') this.Decorator(node as never);
    if (name?.type !== 'StringLiteral' || others.length > 0 || node.hash)
      this.refuse(node, 'an inline partial takes one name, in quotes', 'write `{{#*inline "name"}}`');
    this.inlines.push(this.partialName(name, node));
    this.Program(node.program);
  }

  override Decorator(node: hbs.AST.Decorator): void {
    this.refuse(node, 'there is no such decorator', 'remove the `*`');
  }

  private partialName(name: Expression, at: hbs.AST.Node): string {
    if (/^[\p{L}\d][\p{L}\d_-]*$/u.test(nameOf(name))) return nameOf(name);
    const hint = 'write `{{> name}}` for partials/name.hbs, and choose between partials with `#if`';
    return this.refuse(at, 'a partial is named by one plain word', hint);
  }

  private rewrite(node: Call, at: hbs.AST.Node = node): void {
    node.params = node.params.map((param) => this.value(param, at));
    for (const pair of node.hash?.pairs ?? []) pair.value = this.value(pair.value, at);
  }

  private value(node: Expression, at: hbs.AST.Node): Expression {
    if (node.type === 'PathExpression') return this.path(node as hbs.AST.PathExpression, at);
    if (node.type !== 'SubExpression') return node;
    const helper = node as hbs.AST.SubExpression;
    const name = nameOf(helper.path);
    if (!NAMES.includes(name)) this.refuse(at, `there is no helper ${code(name)}`, `the helpers are ${listed(NAMES)}`);
    if ((name !== 'any' && helper.params.length !== 1) || (name !== 't' && helper.hash))
      this.refuse(at, `\`${name}\` is given the wrong values`, `write \`${HELPERS[name as keyof typeof HELPERS]}\``);
    this.rewrite(helper, at);
    return helper;
  }

  private path(node: hbs.AST.PathExpression, at: hbs.AST.Node): Expression {
    const { data, depth, parts, original, loc } = node;
    const [head = ''] = parts;
    if (data && !DATA.includes(head)) {
      const known = DATA.map((name) => `@${name}`);
      this.refuse(at, `there is no ${code(`@${head}`)}`, didYouMean(`@${head}`, known) ?? '');
    }
    const named = data || (this.blockParams.includes(head) && !/^(\.|this\b)/.test(original));
    const start = { ...node, parts: named ? [head] : [], original: named ? head : 'this' };
    const keys = parts.slice(named ? 1 : 0);
    return call(OWN.field, [start, literal(!data && depth > 0), ...keys.map(literal)], loc);
  }

  private refuse({ loc }: hbs.AST.Node, message: string, hint: string): never {
    throw new TemplateError(message, hint, positionOf(this.file, loc));
  }
}

function nameOf(node: Expression): string {
  return 'original' in node ? String(node.original) : '';
}

function literal(value: string | number | boolean): Expression {
  const type = typeof value === 'string' ? 'String' : typeof value === 'number' ? 'Number' : 'Boolean';
  return { type: `${type}Literal`, value, original: value } as unknown as Expression;
}

function call(name: string, params: Expression[], loc: hbs.AST.SourceLocation): hbs.AST.SubExpression {
  const path = { type: 'PathExpression', data: false, depth: 0, parts: [name], original: name, loc };
  return { type: 'SubExpression', path, params, loc } as hbs.AST.SubExpression;
}
