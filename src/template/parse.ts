import { parseDocument } from 'htmlparser2';
import { didYouMean, listed } from '../diagnostics/wording.ts';
import { marked, type Phrase, plain, type Span } from '../theme/phrase.ts';
import { type Content, type Document, type Element, TemplateError } from './document.ts';
import { type ElementName, elements } from './elements.ts';
import { ORIGIN } from './markup.ts';

type XmlNode = ReturnType<typeof parseDocument>['children'][number];
type XmlElement = Extract<XmlNode, { attribs: unknown }>;

/** Content that a helper has made. It takes the place of `<slot n="…"/>`, so it never passes through XML. */
export type Slots = readonly (readonly Content[])[];

/** Turns a template's output into a document tree, holding it to the table of elements. */
export function parseOutput(xml: string, slots: Slots): Document {
  function convert(node: XmlNode): readonly Content[] {
    if (node.type === 'text') return [{ name: 'text', phrase: [{ kind: 'text', text: node.data }] }];
    if (!('attribs' in node)) return [];
    if (node.name === 'slot') return slots[Number(node.attribs.n)] ?? [];
    try {
      return convertElement(node);
    } catch (error) {
      if (!(error instanceof TemplateError) || error.where.line) throw error;
      const [, line, column, file] = node.attribs[ORIGIN]?.match(/^(\d+):(\d+):(.*)$/s) ?? [];
      throw file
        ? new TemplateError(error.message, error.hint, { file, line: Number(line), column: Number(column) })
        : error;
    }
  }

  function convertElement(node: XmlElement): readonly Content[] {
    const name = knownName(node);
    const attributes = attributesOf(node, name);
    // htmlparser2 closes an element by itself where its end tag is missing.
    const ending = xml.slice(node.startIndex ?? 0, (node.endIndex ?? 0) + 1);
    if (!ending.endsWith(`</${name}>`) && !(node.children.length === 0 && ending.endsWith('/>'))) {
      throw new TemplateError(`\`<${name}>\` is never closed`, `add \`</${name}>\`, or end the tag with \`/>\``);
    }
    const element = { name, attributes, children: contentOf(name, node.children.flatMap(convert)) };
    if (elements[name].level !== 'inline') return [element as Element];
    return [{ name: 'text', phrase: inline(element as Element<ElementName>) }];
  }

  const { children } = parseDocument(xml, { xmlMode: true, withStartIndices: true, withEndIndices: true });
  const [root, ...others] = withoutBlanks(children.flatMap(convert));
  if (root?.name !== 'document' || others.length > 0) {
    throw new TemplateError('a template must make exactly one `<document>`', 'put everything inside `<document>`');
  }
  return root;
}

function knownName({ name }: XmlElement): ElementName {
  if (Object.hasOwn(elements, name)) return name as ElementName;
  throw new TemplateError(`there is no element \`<${name}>\``, didYouMean(name, Object.keys(elements)) ?? '');
}

function attributesOf({ attribs }: XmlElement, name: ElementName): unknown {
  const schema = elements[name].attributes;
  const { [ORIGIN]: _origin, ...given } = attribs;
  const { data, error } = schema.safeParse(given);
  const issue = error?.issues[0];
  if (!issue) return data;
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0] ?? '';
    throw new TemplateError(
      `\`<${name}>\` has no attribute \`${key}\``,
      didYouMean(key, Object.keys(schema.shape)) ?? 'remove it',
    );
  }
  throw new TemplateError(`\`${issue.path.join('.')}\` of \`<${name}>\` is wrong or missing`, issue.message);
}

function contentOf(name: ElementName, content: readonly Content[]): Content[] {
  const { holds } = elements[name];
  const merged: Content[] = [];
  let run: Span[] = [];
  for (const child of content) {
    if (child.name !== 'text') merged.push(child);
    else {
      if (merged.at(-1)?.name !== 'text') {
        run = [];
        merged.push({ name: 'text', phrase: run });
      }
      for (const span of child.phrase) run.push(span);
    }
  }
  const children = holds === 'text' ? merged : withoutBlanks(merged);
  const allowed = (child: Content): boolean => {
    if (holds === 'flow')
      return child.name === 'text' || child.name === 'drawing' || elements[child.name].level === 'block';
    return holds === 'text'
      ? child.name === 'text'
      : holds !== 'nothing' && (holds as readonly string[]).includes(child.name);
  };
  const stray = children.find((child) => !allowed(child));
  if (!stray) return children;
  const wanted =
    typeof holds === 'string'
      ? { flow: 'blocks and text', text: 'text', nothing: 'nothing' }[holds]
      : listed(holds.map((each) => `\`<${each}>\``));
  throw new TemplateError(
    `\`<${name}>\` cannot hold ${stray.name === 'text' ? 'text' : `\`<${stray.name}>\``}`,
    `it holds ${wanted}`,
  );
}

function withoutBlanks(content: readonly Content[]): Content[] {
  return content.filter(
    (child) => child.name !== 'text' || child.phrase.some((span) => span.kind !== 'text' || /\S/.test(span.text)),
  );
}

function inline(element: Element<ElementName>): Phrase {
  const inner = element.children.flatMap((child) => (child.name === 'text' ? child.phrase : []));
  switch (element.name) {
    case 'b':
      return marked({ bold: true }, inner);
    case 'i':
      return marked({ italic: true }, inner);
    case 'span':
      return marked({ style: element.attributes.style }, inner);
    case 'ref':
      return marked({ link: element.attributes.to }, inner);
    case 'badge':
      return [{ kind: 'badge', text: plain(inner) }];
    case 'page':
      return [{ kind: 'page', of: element.attributes.of, link: element.attributes.of }];
    case 'icon':
      return [{ kind: 'icon', icon: element.attributes.name }];
    default:
      return [{ kind: 'break' }];
  }
}
