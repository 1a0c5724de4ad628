import { Lexer, Marked, type MarkedToken, type Token } from 'marked';
import type { Marks, Phrase } from '../theme/phrase.ts';
import type { Content, Element } from './document.ts';

/** A noncharacter stands in for each `_` of a blank, which Markdown would read as emphasis or a rule. */
const BLANK = '\ufdd0';

const off = (): undefined => undefined;

/** Paragraphs, emphasis, lists and quotes. Everything else in Markdown prints as it was typed. */
const { defaults } = new Marked({
  gfm: false,
  tokenizer: {
    ...{ code: off, fences: off, heading: off, lheading: off, hr: off, html: off, def: off, table: off },
    ...{ tag: off, link: off, reflink: off, codespan: off, del: off, autolink: off, url: off },
  },
});

export function proseBlocks(markdown: string): Content[] {
  return blocks(new Lexer(defaults).lex(shield(markdown)));
}

export function emphasised(markdown: string): Phrase {
  return spans(new Lexer(defaults).inlineTokens(shield(markdown)), {});
}

function shield(markdown: string): string {
  return markdown.replace(/_{3,}/g, (run) => BLANK.repeat(run.length));
}

function blocks(tokens: readonly Token[]): Content[] {
  return (tokens as MarkedToken[]).flatMap((token): Content[] => {
    switch (token.type) {
      case 'space':
        return [];
      case 'blockquote':
        return [{ name: 'section', attributes: { box: 'quote' }, children: blocks(token.tokens) }];
      case 'list': {
        const children = token.items.map((item): Element<'item'> => {
          // The author's own numbers are kept: "1984. A bad year" must not become "2."
          const marker = token.ordered ? item.raw.match(/\d+[.)]/)?.[0] : undefined;
          return { name: 'item', attributes: { marker }, children: blocks(item.tokens) };
        });
        const repeated =
          children.length > 1 &&
          children.every(({ attributes }) => attributes.marker === children[0]?.attributes.marker);
        const counted = token.ordered && repeated;
        return [
          counted
            ? {
                name: 'list',
                attributes: { from: Number(token.start) },
                children: children.map((item) => ({ ...item, attributes: {} })),
              }
            : { name: 'list', attributes: {}, children },
        ];
      }
      default:
        return [{ name: 'p', attributes: {}, children: [{ name: 'text', phrase: spans([token], {}) }] }];
    }
  });
}

function spans(tokens: readonly Token[], marks: Marks): Phrase {
  return (tokens as MarkedToken[]).flatMap((token): Phrase => {
    if (token.type === 'strong') return spans(token.tokens, { ...marks, bold: true });
    if (token.type === 'em') return spans(token.tokens, { ...marks, italic: true });
    if (token.type === 'br') return [{ kind: 'break' }];
    if ('tokens' in token && token.tokens) return spans(token.tokens, marks);
    const text = token.type === 'escape' ? token.text : token.raw;
    return [{ ...marks, kind: 'text', text: text.replaceAll(BLANK, '_') }];
  });
}
