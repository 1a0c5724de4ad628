import type * as z from 'zod';
import type { Drawing } from '../kit/drawing.ts';
import type { Phrase } from '../theme/phrase.ts';
import type { ElementName, elements } from './elements.ts';

type Table = typeof elements;

type BlockName = { [Name in ElementName]: Table[Name]['level'] extends 'inline' ? never : Name }[ElementName];

export type Element<Name extends ElementName = BlockName> = {
  [Each in Name]: {
    readonly name: Each;
    readonly attributes: z.infer<Table[Each]['attributes']>;
    readonly children: readonly Content[];
  };
}[Name];

/** A document tree. Inline elements are gone: each run of them has become one `text`. */
export type Content =
  | Element
  | { readonly name: 'text'; readonly phrase: Phrase }
  | { readonly name: 'drawing'; readonly drawing: Drawing };

export type Document = Element<'document'>;

/** A mistake in a template. Every one that `render` throws has its file, line and column. */
export class TemplateError extends Error {
  constructor(
    message: string,
    readonly hint: string,
    readonly where: { readonly file?: string; readonly line?: number; readonly column?: number } = {},
  ) {
    super(message);
  }
}

export function childrenNamed<Name extends BlockName>(parent: Element, name: Name): Element<Name>[] {
  return parent.children.filter((child) => child.name === name) as Element<Name>[];
}

/** The text of an element that holds nothing else. */
export function phraseOf({ children }: Element): Phrase {
  return children.flatMap((child) => (child.name === 'text' ? child.phrase : []));
}
